Feature: Harnesser of Storms

  @answered @model-labelled @proves:harnesser-of-storms
  Scenario: After Alice casts Firdoch Core, Alice has 1 cards in exile by Bob's precombat main phase
    Given Alice controls "Harnesser of Storms", 3 "Mountain"
    And Alice has "Firdoch Core" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Savannah Lions" in exile
    And Alice can cast "Savannah Lions" in exile
    And Bob has 0 cards in exile
    When the game advances to Bob's precombat main phase
    Then Alice has 1 cards in exile

  @answered @model-labelled @proves:harnesser-of-storms
  Scenario: After Alice casts Sledding Otter-Penguin, Alice cannot cast Grizzly Bears in exile by Alice's precombat main phase
    Given Alice controls "Harnesser of Storms", 2 "Plains", "Forest"
    And Alice has "Sledding Otter-Penguin" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice casts "Sledding Otter-Penguin"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And the game advances to Alice's precombat main phase
    Then Alice cannot cast "Grizzly Bears" in exile

  @answered @model-labelled @proves:harnesser-of-storms
  Scenario: After Alice casts Utter End targeting Harnesser of Storms, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Harnesser of Storms", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And Bob controls "Swamp", "Forest"
    And Bob has "Dark Heart of the Wood" in hand
    When Bob casts "Dark Heart of the Wood"
    And Alice casts "Utter End" targeting "Harnesser of Storms"
    And the top of the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:harnesser-of-storms
  Scenario: After Alice casts Boomerang targeting Harnesser of Storms, Bob cannot cast Ashcoat Bear in exile
    Given Alice controls "Harnesser of Storms", 2 "Island"
    And Alice has "Boomerang" in hand
    And Alice has "Ashcoat Bear" on top of her library
    And Bob controls "Mountain", "Forest"
    And Bob has "Shock" in hand
    When Alice casts "Boomerang" targeting "Harnesser of Storms"
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob cannot cast "Ashcoat Bear" in exile

  @answered @model-labelled @proves:harnesser-of-storms
  Scenario: After Alice casts Murder targeting Harnesser of Storms, Harnesser of Storms triggered 1 time
    Given Alice controls "Harnesser of Storms", 3 "Plains", 2 "Swamp", "Forest", "Darksteel Citadel"
    And Alice has "Nyxborn Courser", "Animate Land", "Murder" in hand
    When Alice casts "Nyxborn Courser"
    Then "Harnesser of Storms" triggered 0 times
    When Alice casts "Animate Land" targeting "Darksteel Citadel"
    And Alice casts "Murder" targeting "Harnesser of Storms"
    Then "Harnesser of Storms" triggered 1 time
    And Alice has priority
