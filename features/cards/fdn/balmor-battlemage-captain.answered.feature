Feature: Balmor, Battlemage Captain

  @answered @model-labelled @proves:balmor-battlemage-captain
  Scenario: After Alice casts Balmor, Battlemage Captain and Bob casts Bump in the Night, Balmor, Battlemage Captain is 1/3
    Given Alice controls "Island", 2 "Mountain"
    And Alice has "Balmor, Battlemage Captain", "Shock" in hand
    And Bob controls "Ancient Brontodon", "Swamp"
    And Bob has "Bump in the Night" in hand
    When Alice casts "Balmor, Battlemage Captain"
    And the stack resolves
    Then "Balmor, Battlemage Captain" has flying
    When Alice casts "Shock" targeting Alice
    And the stack resolves
    Then "Balmor, Battlemage Captain" is 2/3
    And "Island" does not have trample
    And "Ancient Brontodon" is 9/9
    And "Balmor, Battlemage Captain" has trample
    When the game advances to Bob's precombat main phase
    And Bob casts "Bump in the Night" targeting Alice
    And the stack resolves
    Then "Balmor, Battlemage Captain" is 1/3

  @answered @model-labelled @proves:balmor-battlemage-captain
  Scenario: After Alice casts Lava Spike targeting Bob, Balmor, Battlemage Captain is 2/3
    Given Alice controls "Balmor, Battlemage Captain", "Mountain", "Plains"
    And Alice has "Lava Spike", "Circle of Protection: Red" in hand
    When Alice casts "Circle of Protection: Red"
    And the stack resolves
    Then "Balmor, Battlemage Captain" is 1/3
    When the game advances to Alice's precombat main phase
    And Alice casts "Lava Spike" targeting Bob
    And the stack resolves
    Then "Balmor, Battlemage Captain" is 2/3
