Feature: Gisela, Blade of Goldnight

  @answered @model-labelled @proves:gisela-blade-of-goldnight
  Scenario: After Carol casts Soul's Fire targeting Grizzly Bears then Carol, Craw Wurm has 1 damage
    Given the players are Alice, Bob and Carol
    And Alice controls "Gisela, Blade of Goldnight", "Craw Wurm", "Mountain"
    And Alice has "Shock" in hand
    And Carol controls "Grizzly Bears", 3 "Mountain"
    And Carol has "Soul's Fire" in hand
    Then "Gisela, Blade of Goldnight" has flying
    And "Gisela, Blade of Goldnight" has first strike
    When Alice casts "Shock" targeting "Craw Wurm"
    And Carol casts "Soul's Fire" targeting "Grizzly Bears" then Carol
    And the stack resolves
    Then Carol has 16 life
    And "Craw Wurm" has 1 damage

  @answered @model-labelled @proves:gisela-blade-of-goldnight
  Scenario: After Alice casts Soul's Fire targeting Gisela, Blade of Goldnight then Alice, Alice has 18 life
    Given Alice controls "Gisela, Blade of Goldnight", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Gisela, Blade of Goldnight" then Alice
    And the stack resolves
    Then Alice has 18 life

  @answered @model-labelled @proves:gisela-blade-of-goldnight
  Scenario: After Alice casts Soul's Fire targeting Gisela, Blade of Goldnight then Bob, Bob has 10 life
    Given Alice controls "Gisela, Blade of Goldnight", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Gisela, Blade of Goldnight" then Bob
    And the stack resolves
    Then Bob has 10 life

  @answered @model-labelled @proves:gisela-blade-of-goldnight
  Scenario: After Carol casts Pyroclasm, Carol has 1 Craw Wurm in graveyard
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Gisela, Blade of Goldnight"
    And Carol controls "Craw Wurm", 2 "Mountain"
    And Carol has "Pyroclasm" in hand
    When Carol casts "Pyroclasm"
    And the stack resolves
    Then Carol has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:gisela-blade-of-goldnight
  Scenario: After Alice attacks with Gisela, Blade of Goldnight, Scathe Zombies and Bob blocks Scathe Zombies with Obsianus Golem, Servo Token, Alice is asked combat-damage
    Given Alice controls "Gisela, Blade of Goldnight", "Scathe Zombies"
    And Bob controls "Obsianus Golem", "Servo Token of Servo Exhibition"
    When Alice attacks with "Gisela, Blade of Goldnight", "Scathe Zombies"
    And Bob blocks "Scathe Zombies" with "Obsianus Golem", "Servo Token"
    And combat ends
    Then Alice is asked "combat-damage"

  @answered @model-labelled @proves:gisela-blade-of-goldnight
  Scenario: After Bob casts Pyroclasm, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Gisela, Blade of Goldnight"
    And Bob controls "Hill Giant", "Ancient Brontodon", "Scathe Zombies", "Craw Wurm", 2 "Mountain", "Saproling Token of Sprout"
    And Bob has "Pyroclasm" in hand
    When Bob attacks with "Hill Giant", "Ancient Brontodon", "Saproling Token", "Scathe Zombies", "Craw Wurm"
    And combat ends
    Then Bob has priority
    When Bob casts "Pyroclasm"
    And the stack resolves
    Then Bob has priority
