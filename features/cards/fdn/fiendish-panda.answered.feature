Feature: Fiendish Panda

  @answered @model-labelled @proves:fiendish-panda
  Scenario: After Alice casts Fiendish Panda and Bob casts Murder, Alice controls 1 Scathe Zombies
    Given Alice controls 3 "Plains", "Swamp"
    And Alice has "Fiendish Panda" in hand
    And Alice has "Scathe Zombies" in graveyard
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Fiendish Panda"
    And the stack resolves
    And Bob casts "Murder" targeting "Fiendish Panda"
    And the stack resolves
    Then Alice controls 1 "Scathe Zombies"

  @answered @model-labelled @proves:fiendish-panda
  Scenario: After Alice casts Angel's Mercy, Fiendish Panda is 4/3
    Given Alice controls "Fiendish Panda", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Fiendish Panda" is 4/3

  @answered @model-labelled @proves:fiendish-panda
  Scenario: After Alice casts Murder targeting Fiendish Panda, Bob has 1 Savannah Lions in graveyard
    Given Alice controls "Fiendish Panda", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Air Elemental", "Grizzly Bears" in graveyard
    And Bob has "Savannah Lions" in graveyard
    When Alice casts "Murder" targeting "Fiendish Panda"
    And the stack resolves
    Then Alice has 1 "Air Elemental" in graveyard
    And Alice has 1 "Grizzly Bears" in graveyard
    And Bob has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:fiendish-panda
  Scenario: After Bob casts Angel's Mercy, Fiendish Panda is 3/2
    Given Alice controls "Fiendish Panda"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then "Fiendish Panda" is 3/2

  @answered @model-labelled @proves:fiendish-panda
  Scenario: After Bob casts Murder targeting Fiendish Panda, Alice has 1 Forest in graveyard
    Given Alice controls "Fiendish Panda"
    And Alice has "Forest" in graveyard
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Fiendish Panda"
    And the stack resolves
    Then Alice has 1 "Forest" in graveyard
