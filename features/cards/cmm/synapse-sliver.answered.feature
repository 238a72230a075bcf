Feature: Synapse Sliver

  @answered @model-labelled @proves:synapse-sliver
  Scenario: After Bob attacks with Metallic Sliver, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Synapse Sliver"
    And Bob controls "Metallic Sliver"
    When Bob attacks with "Metallic Sliver"
    And combat ends
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob has 1 cards in hand
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:synapse-sliver
  Scenario: After Alice casts Synapse Sliver and Carol attacks Alice with Metallic Sliver, Bob has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Island"
    And Alice has "Synapse Sliver" in hand
    And Carol controls "Metallic Sliver"
    When Alice casts "Synapse Sliver"
    And the game advances to Carol's beginning of combat
    And Carol attacks Alice with "Metallic Sliver"
    And combat ends
    And Carol answers "may" with yes
    Then Bob has 1 cards in hand

  @answered @model-labelled @proves:synapse-sliver
  Scenario: After Alice attacks with Metallic Sliver, Alice has 1 cards in hand
    Given Alice controls "Synapse Sliver", "Metallic Sliver"
    And "Metallic Sliver" is owned by Bob
    When Alice attacks with "Metallic Sliver"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:synapse-sliver
  Scenario: After Bob casts Soul's Fire targeting Metallic Sliver then Bob, Alice has priority
    Given Alice controls "Synapse Sliver"
    And Bob controls "Metallic Sliver", 3 "Mountain"
    And Bob has "Soul's Fire" in hand
    When Bob casts "Soul's Fire" targeting "Metallic Sliver" then Bob
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:synapse-sliver
  Scenario: After Carol attacks Alice with Metallic Sliver, Merfolk of the Pearl Trident, Carol has priority
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Synapse Sliver"
    And Carol controls "Metallic Sliver", "Merfolk of the Pearl Trident"
    When Carol attacks Alice with "Metallic Sliver", "Merfolk of the Pearl Trident"
    And combat ends
    And Carol answers "may" with yes
    Then Carol has priority

  @answered @model-labelled @proves:synapse-sliver
  Scenario: After Alice blocks Metallic Sliver with Synapse Sliver, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Synapse Sliver"
    And Bob controls "Metallic Sliver"
    When Bob attacks with "Metallic Sliver"
    And Alice blocks "Metallic Sliver" with "Synapse Sliver"
    And combat ends
    Then Bob has priority
