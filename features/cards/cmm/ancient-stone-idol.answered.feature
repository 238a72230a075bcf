Feature: Ancient Stone Idol

  @answered @model-labelled @proves:ancient-stone-idol
  Scenario: After Alice casts Ancient Stone Idol and Alice casts Murder, Alice's Construct Token has trample
    Given Alice controls 10 "Forest", 3 "Swamp", "Pearled Unicorn"
    And Alice has "Ancient Stone Idol", "Murder" in hand
    When Alice casts "Ancient Stone Idol"
    And the stack resolves
    Then Alice controls 10 tapped lands
    And "Ancient Stone Idol" has flash
    And "Ancient Stone Idol" has trample
    When Alice casts "Murder" targeting "Ancient Stone Idol"
    And the stack resolves
    Then Alice controls 1 "Construct Token"
    And Alice's "Construct Token" is 6/12
    And Bob controls no "Construct Token"
    And Alice's "Construct Token" is an artifact
    And Alice's "Construct Token" is a creature
    And Alice's "Construct Token" has trample

  @answered @model-labelled @proves:ancient-stone-idol
  Scenario: After Bob attacks with Savannah Lions, Alice can cast Ancient Stone Idol
    Given it is Bob's precombat main phase
    And Alice controls 9 "Forest"
    And Alice has "Ancient Stone Idol" in hand
    And Bob controls "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    Then Alice can cast "Ancient Stone Idol"
