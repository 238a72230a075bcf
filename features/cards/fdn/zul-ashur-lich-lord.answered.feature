Feature: Zul Ashur, Lich Lord

  @answered @model-labelled @proves:zul-ashur-lich-lord
  Scenario: After Alice activates Zul Ashur, Lich Lord and Bob casts Giant Growth, Zul Ashur, Lich Lord is tapped
    Given Alice controls "Zul Ashur, Lich Lord"
    And Alice has "Walking Corpse" in graveyard
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    And Bob has "Walking Corpse" in graveyard
    Then Alice can activate "Zul Ashur, Lich Lord" targeting Alice's "Walking Corpse" in graveyard
    And "Zul Ashur, Lich Lord" has ward
    And Alice cannot activate "Zul Ashur, Lich Lord" targeting Bob's "Walking Corpse" in graveyard
    When Alice activates "Zul Ashur, Lich Lord" targeting Alice's "Walking Corpse" in graveyard
    And Bob casts "Giant Growth" targeting "Zul Ashur, Lich Lord"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has 18 life
    And "Zul Ashur, Lich Lord" is tapped

  @answered @model-labelled @proves:zul-ashur-lich-lord
  Scenario: After Alice casts Zul Ashur, Lich Lord and Alice activates Zul Ashur, Lich Lord, Alice cannot cast Scathe Zombies in graveyard by Alice's precombat main phase
    Given Alice controls 2 "Swamp", "Plains"
    And Alice has "Zul Ashur, Lich Lord" in hand
    And Alice has "Scathe Zombies" in graveyard
    When Alice casts "Zul Ashur, Lich Lord"
    And the game advances to Alice's precombat main phase
    And Alice activates "Zul Ashur, Lich Lord" targeting "Scathe Zombies" in graveyard
    And the stack resolves
    Then Alice can cast "Scathe Zombies" in graveyard
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:zul-ashur-lich-lord
  Scenario: Alice cannot activate Zul Ashur, Lich Lord
    Given Alice controls "Zul Ashur, Lich Lord"
    And Alice has "Hill Giant" in graveyard
    Then Alice cannot activate "Zul Ashur, Lich Lord"

  @answered @model-labelled @proves:zul-ashur-lich-lord
  Scenario: Alice cannot activate Zul Ashur, Lich Lord (2)
    Given Alice controls "Zul Ashur, Lich Lord"
    And Alice has "Firdoch Core" in graveyard
    Then Alice cannot activate "Zul Ashur, Lich Lord"

  @answered @model-labelled @proves:zul-ashur-lich-lord
  Scenario: After Alice activates Zul Ashur, Lich Lord targeting Alice's Walking Corpse in graveyard, Bob cannot cast Alice's Walking Corpse in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Zul Ashur, Lich Lord"
    And Alice has "Walking Corpse" in graveyard
    And Bob controls 2 "Swamp"
    When Alice activates "Zul Ashur, Lich Lord" targeting Alice's "Walking Corpse" in graveyard
    And the stack resolves
    Then Bob cannot cast Alice's "Walking Corpse" in graveyard
