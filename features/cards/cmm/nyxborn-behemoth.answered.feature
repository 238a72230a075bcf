Feature: Nyxborn Behemoth

  @answered @model-labelled @proves:nyxborn-behemoth
  Scenario: After Alice casts Nyxborn Behemoth and Alice activates Nyxborn Behemoth, Nyxborn Behemoth does not have indestructible by Alice's precombat main phase
    Given Alice controls 10 "Forest", "Greed"
    And Alice has "Nyxborn Behemoth" in hand
    Then Alice can cast "Nyxborn Behemoth"
    When Alice casts "Nyxborn Behemoth"
    And the stack resolves
    Then Alice can activate "Nyxborn Behemoth"
    And "Nyxborn Behemoth" has trample
    When Alice activates "Nyxborn Behemoth"
    Then Alice has 1 "Greed" in graveyard
    When the stack resolves
    Then Alice controls 10 tapped lands
    And "Nyxborn Behemoth" has indestructible
    When the game advances to Alice's precombat main phase
    Then "Nyxborn Behemoth" does not have indestructible

  @answered @model-labelled @proves:nyxborn-behemoth
  Scenario: After Alice casts Nyxborn Behemoth and Alice activates Nyxborn Behemoth, Alice cannot answer sacrifice with Forest
    Given Alice controls 10 "Forest", "Greed", "Nyxborn Courser"
    And Alice has "Nyxborn Behemoth" in hand
    And Bob controls "Ancient Brontodon", "Unholy Strength"
    And "Unholy Strength" is attached to "Ancient Brontodon"
    When Alice casts "Nyxborn Behemoth"
    And the stack resolves
    Then Alice controls 8 tapped lands
    When Alice activates "Nyxborn Behemoth"
    Then Alice cannot answer "sacrifice" with "Nyxborn Behemoth"
    And Alice cannot answer "sacrifice" with "Forest"

  @answered @model-labelled @proves:nyxborn-behemoth
  Scenario: Alice cannot cast Nyxborn Behemoth because of cost
    Given Alice controls 8 "Forest", "Firdoch Core"
    And Alice has "Nyxborn Behemoth" in hand
    Then Alice cannot cast "Nyxborn Behemoth" because of cost
