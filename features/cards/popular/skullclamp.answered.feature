Feature: Skullclamp

  @answered @model-labelled @proves:skullclamp
  Scenario: Alice cannot use equip of Skullclamp because of cost
    Given Alice controls "Craw Wurm", "Skullclamp"
    Then "Skullclamp" has equip
    And Alice cannot use equip of "Skullclamp" because of cost

  @answered @model-labelled @proves:skullclamp
  Scenario: Alice can use equip of Skullclamp
    Given Alice controls "Skullclamp", "Plains", "Pearled Unicorn"
    Then Alice can use equip of "Skullclamp"

  @answered @model-labelled @proves:skullclamp
  Scenario: After Alice uses equip of Skullclamp targeting Ancient Brontodon, Ancient Brontodon is 10/8
    Given Alice controls "Skullclamp", "Plains", "Ancient Brontodon"
    When Alice uses equip of "Skullclamp" targeting "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" is 10/8

  @answered @model-labelled @proves:skullclamp
  Scenario: After Alice casts Murder targeting Hill Giant, Bob has 0 cards in hand
    Given Alice controls "Hill Giant", "Skullclamp", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Skullclamp" is attached to "Hill Giant"
    When Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand
