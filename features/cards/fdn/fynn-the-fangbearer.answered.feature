Feature: Fynn, the Fangbearer

  @answered @model-labelled @proves:fynn-the-fangbearer
  Scenario: After Alice attacks with Ankle Biter, Alice has 0 poison counters
    Given it is Bob's precombat main phase
    And Alice controls "Fynn, the Fangbearer", "Ankle Biter"
    And Bob controls "Ankle Biter"
    Then "Fynn, the Fangbearer" has deathtouch
    When Bob attacks with "Ankle Biter"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Ankle Biter"
    And combat ends
    Then Bob has 2 poison counters
    And Alice has 0 poison counters

  @answered @model-labelled @proves:fynn-the-fangbearer
  Scenario: After Alice casts Soul's Fire targeting Daggerback Basilisk then Alice, Alice has 0 poison counters
    Given Alice controls "Fynn, the Fangbearer", "Daggerback Basilisk", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Daggerback Basilisk" then Alice
    And the stack resolves
    Then Alice has 0 poison counters

  @answered @model-labelled @proves:fynn-the-fangbearer
  Scenario: After Alice attacks with Grizzly Bears, Bob has 0 poison counters
    Given Alice controls "Fynn, the Fangbearer", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 0 poison counters

  @answered @model-labelled @proves:fynn-the-fangbearer
  Scenario: After Alice blocks Feral Abomination with Savannah Lions, Grizzly Bears, Fynn, the Fangbearer and Alice casts Sivvi's Valor, Alice has 2 poison counters
    Given it is Bob's precombat main phase
    And Alice controls "Fynn, the Fangbearer", "Savannah Lions", 3 "Plains", "Grizzly Bears"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Feral Abomination", "Giant Spider"
    When Bob attacks with "Feral Abomination"
    And Alice blocks "Feral Abomination" with "Savannah Lions", "Grizzly Bears", "Fynn, the Fangbearer"
    And combat ends
    And Bob answers "combat-damage" with 3 to "Savannah Lions", 2 to "Grizzly Bears"
    Then Bob has 0 poison counters
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Fynn, the Fangbearer"
    And Bob blocks "Fynn, the Fangbearer" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice has 2 poison counters

  @answered @model-labelled @proves:fynn-the-fangbearer
  Scenario: After Alice attacks Bob with Ankle Biter, Carol has 0 poison counters
    Given the players are Alice, Bob and Carol
    And Alice controls "Fynn, the Fangbearer", "Ankle Biter"
    When Alice attacks Bob with "Ankle Biter"
    And combat ends
    Then Carol has 0 poison counters
