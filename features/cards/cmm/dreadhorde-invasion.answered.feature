Feature: Dreadhorde Invasion

  @answered @model-labelled @proves:dreadhorde-invasion
  Scenario: Alice's Zombie Army Token is 1/1 by Bob's precombat main phase
    Given Alice controls "Dreadhorde Invasion"
    When the game advances to Alice's upkeep
    Then "Dreadhorde Invasion" triggered 1 time
    When the game advances to Bob's precombat main phase
    Then Alice has 19 life
    And Alice controls 1 "Zombie Army Token"
    And Bob has 20 life
    And Bob controls no "Zombie Army Token"
    And Alice's "Zombie Army Token" is 1/1

  @answered @model-labelled @proves:dreadhorde-invasion
  Scenario: After Bob blocks Waning Wurm with Goblin Token, Waning Wurm does not have lifelink
    Given Alice controls "Dreadhorde Invasion", "Waning Wurm"
    And Bob controls "Goblin Token of Dragon Fodder"
    When Alice attacks with "Waning Wurm"
    And Bob blocks "Waning Wurm" with "Goblin Token"
    Then "Waning Wurm" does not have lifelink

  @answered @model-labelled @proves:dreadhorde-invasion
  Scenario: After Alice casts Dreadhorde Invasion and Alice attacks with Saproling Token, Saproling Token, Zombie Token, Zombie Army Token, Nyxborn Courser, Alice has 15 life
    Given Alice controls 2 "Swamp", 2 "Saproling Token of Sprout", "Zombie Token of Moan of the Unhallowed", "Nyxborn Courser"
    And Alice has "Dreadhorde Invasion" in hand
    When Alice casts "Dreadhorde Invasion"
    And the game advances to Alice's precombat main phase
    And the game advances to Bob's end step
    And the game advances to Alice's beginning of combat
    And the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    And the game advances to Bob's upkeep
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Saproling Token", "Saproling Token", "Zombie Token", "Zombie Army Token", "Nyxborn Courser"
    And combat ends
    Then Alice has 15 life

  @answered @model-labelled @proves:dreadhorde-invasion
  Scenario: After Alice attacks with Zombie Army Token, Alice's Zombie Army Token has lifelink
    Given it is Bob's precombat main phase
    And Alice controls "Dreadhorde Invasion"
    When the game advances to Alice's beginning of combat
    And the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    And the game advances to Bob's beginning of combat
    And the game advances to Bob's upkeep
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Zombie Army Token"
    And the stack resolves
    Then Alice's "Zombie Army Token" has lifelink

  @answered @model-labelled @proves:dreadhorde-invasion
  Scenario: After Alice attacks with Saproling Token, Alice has 20 life
    Given Alice controls "Dreadhorde Invasion", "Saproling Token of Sprout", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Saproling Token"
    And Bob casts "Giant Growth" targeting "Saproling Token"
    And Alice attacks with "Saproling Token"
    And combat ends
    Then Alice has 20 life
