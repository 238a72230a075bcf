Feature: Mistbreath Elder

  @answered @model-labelled @proves:mistbreath-elder
  Scenario: Alice has 3 cards in hand by Alice's upkeep
    Given Alice controls "Mistbreath Elder", "Air Elemental"
    When the game advances to Alice's precombat main phase
    Then "Mistbreath Elder" is 3/3
    When the game advances to Bob's upkeep
    Then Bob can decline to attack
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 3 cards in hand

  @answered @model-labelled @proves:mistbreath-elder
  Scenario: Alice cannot answer choose with Bob's Grizzly Bears by Alice's upkeep
    Given Alice controls "Mistbreath Elder", "Grizzly Bears", "Merfolk of the Pearl Trident", "Seal of Fire"
    And Bob controls "Grizzly Bears"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Mistbreath Elder"
    And Alice cannot answer "choose" with "Seal of Fire"
    And Alice cannot answer "choose" with Bob's "Grizzly Bears"

  @answered @model-labelled @proves:mistbreath-elder
  Scenario: Alice controls 1 Grizzly Bears by Bob's end step
    Given Alice controls "Mistbreath Elder", "Grizzly Bears"
    When the game advances to Bob's end step
    Then Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:mistbreath-elder
  Scenario: After Alice casts Mistbreath Elder, Alice has priority by Alice's upkeep
    Given Alice controls "Forest", "Air Elemental", "Merfolk of the Pearl Trident"
    And Alice has "Mistbreath Elder" in hand
    When Alice casts "Mistbreath Elder"
    And the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "choose" with "Air Elemental"
    Then Alice has priority

  @answered @model-labelled @proves:mistbreath-elder
  Scenario: Bob has priority by Bob's upkeep
    Given it is Bob's upkeep
    And Alice controls "Mistbreath Elder"
    When the game advances to Bob's upkeep
    And Alice answers "may" with no
    Then Bob has priority
