Feature: Deadly Brew

  @answered @model-labelled @proves:deadly-brew
  Scenario: After Alice casts Deadly Brew, Alice has 1 Scathe Zombies in hand
    Given Alice controls "Swamp", "Forest", "Ornithopter", "Nyxborn Courser"
    And Alice has "Deadly Brew" in hand
    And Alice has "Scathe Zombies", "Hill Giant" in graveyard
    And Bob controls "Jace Beleren"
    And Bob has "Grizzly Bears" in graveyard
    When Alice casts "Deadly Brew"
    And the stack resolves
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Nyxborn Courser"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Nyxborn Courser" in graveyard
    And Alice cannot answer "choose" with "Grizzly Bears" in graveyard
    When Alice answers "choose" with "Scathe Zombies" in graveyard
    Then Bob has 1 "Jace Beleren" in graveyard
    And Alice has 1 "Scathe Zombies" in hand

  @answered @model-labelled @proves:deadly-brew
  Scenario: After Alice casts Deadly Brew, Bob has 1 Jace Beleren in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp", "Forest"
    And Alice has "Deadly Brew" in hand
    And Bob controls "Jace Beleren"
    And Carol controls "Craw Wurm"
    When Alice casts "Deadly Brew"
    And the stack resolves
    Then Carol has 1 "Craw Wurm" in graveyard
    And Bob has 1 "Jace Beleren" in graveyard

  @answered @model-labelled @proves:deadly-brew
  Scenario: After Alice casts Deadly Brew, Alice cannot answer choose with Shock in graveyard
    Given Alice controls "Swamp", "Forest", "Hill Giant", "Garruk Wildspeaker", "Mountain"
    And Alice has "Deadly Brew", "Shock" in hand
    And Alice has "Craw Wurm", "Jace Beleren" in graveyard
    When Alice casts "Shock" targeting "Garruk Wildspeaker"
    And the stack resolves
    And Alice casts "Deadly Brew"
    And the top of the stack resolves
    And Alice answers "sacrifice" with "Hill Giant"
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Shock" in graveyard

  @answered @model-labelled @proves:deadly-brew
  Scenario: After Alice casts Deadly Brew, Alice has priority
    Given Alice controls "Swamp", "Forest"
    And Alice has "Deadly Brew" in hand
    And Alice has "Snow-Covered Forest" in graveyard
    And Bob controls "Air Elemental"
    When Alice casts "Deadly Brew"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:deadly-brew
  Scenario: After Alice casts Deadly Brew, Alice has priority (2)
    Given Alice controls "Swamp", "Forest", "Enormous Baloth"
    And Alice has "Deadly Brew" in hand
    And Alice has "Savannah Lions", "Hill Giant" in graveyard
    When Alice casts "Deadly Brew"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Savannah Lions" in graveyard
    Then Alice has priority
