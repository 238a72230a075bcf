Feature: Jaya's Phoenix

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice attacks with Jaya's Phoenix, Scathe Zombies, Air Elemental and Alice activates ability 1 of Garruk Wildspeaker, Alice is asked may
    Given Alice controls "Jaya's Phoenix", "Garruk Wildspeaker", "Air Elemental", "Scathe Zombies", 2 "Island"
    Then "Jaya's Phoenix" has flying
    And "Jaya's Phoenix" has haste
    When Alice attacks with "Jaya's Phoenix", "Scathe Zombies", "Air Elemental"
    And combat ends
    And Alice activates ability 1 of "Garruk Wildspeaker" targeting "Island", "Island"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice casts Jace Beleren, Alice controls 1 Jaya's Phoenix
    Given Alice controls "Mountain", 2 "Island"
    And Alice has "Jace Beleren" in hand
    And Alice has "Jaya's Phoenix" in graveyard
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Jaya's Phoenix"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice attacks Garruk Wildspeaker with Jaya's Phoenix and Alice activates ability 2 of Jace Beleren, Alice is asked may
    Given Alice controls "Jaya's Phoenix", "Jace Beleren"
    And Bob controls "Garruk Wildspeaker"
    When Alice attacks "Garruk Wildspeaker" with "Jaya's Phoenix"
    And combat ends
    And Alice activates ability 2 of "Jace Beleren" targeting Alice
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice casts Soul's Fire and Bob casts Jace Beleren, Bob is asked choose
    Given Alice controls "Jaya's Phoenix", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    And Bob controls "Jace Beleren", 3 "Island"
    And Bob has "Jace Beleren" in hand
    When Alice casts "Soul's Fire" targeting "Jaya's Phoenix" then "Jaya's Phoenix"
    And the game advances to Bob's precombat main phase
    And Bob casts "Jace Beleren"
    And the stack resolves
    Then Bob is asked "choose"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice activates Tormod's Crypt targeting Alice, Alice has 1 Shock in graveyard
    Given Alice controls "Mountain", "Jace Beleren", "Tormod's Crypt"
    And Alice has "Shock" in hand
    And Alice has "Jaya's Phoenix" in graveyard
    When Alice casts "Shock" targeting "Jace Beleren"
    And Alice activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 1 "Shock" in graveyard

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice attacks with Jaya's Phoenix, Pearled Unicorn and Alice activates ability 2 of Garruk Wildspeaker, Alice controls 1 Beast Token
    Given Alice controls "Jaya's Phoenix", "Garruk Wildspeaker", "Pearled Unicorn"
    When Alice attacks with "Jaya's Phoenix", "Pearled Unicorn"
    And the game advances to Alice's beginning of combat
    And combat ends
    And Alice activates ability 2 of "Garruk Wildspeaker"
    And the stack resolves
    Then Alice controls 1 "Beast Token"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice attacks with Jaya's Phoenix and Alice taps Llanowar Elves for {G}, Alice can activate ability 1 of Jace Beleren
    Given Alice controls "Jaya's Phoenix", "Jace Beleren", "Llanowar Elves"
    When Alice attacks with "Jaya's Phoenix"
    And combat ends
    And Alice taps "Llanowar Elves" for {G}
    Then Alice can activate ability 1 of "Jace Beleren"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice casts Soul's Fire targeting Jaya's Phoenix then Bob, Alice can cast Prodigal Sorcerer
    Given Alice controls "Jaya's Phoenix", 5 "Mountain", "Island"
    And Alice has "Soul's Fire", "Prodigal Sorcerer" in hand
    When Alice casts "Soul's Fire" targeting "Jaya's Phoenix" then Bob
    And the top of the stack resolves
    Then Alice can cast "Prodigal Sorcerer"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice attacks with Jaya's Phoenix and Alice casts Sivvi's Valor using its alternative cost, Jaya's Phoenix triggered 1 time
    Given Alice controls "Jaya's Phoenix", "Zombie Token of Moan of the Unhallowed", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Jaya's Phoenix"
    And Bob blocks "Jaya's Phoenix" with "Giant Spider"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    Then "Jaya's Phoenix" triggered 1 time

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice blocks Bob's Llanowar Elves with Jaya's Phoenix, Prodigal Sorcerer, Llanowar Elves, Air Elemental, Jaya's Phoenix triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Jaya's Phoenix", "Jace Beleren", "Prodigal Sorcerer", "Air Elemental", "Llanowar Elves"
    And Bob controls "Llanowar Elves"
    When Bob attacks "Jace Beleren" with "Llanowar Elves"
    And Alice blocks Bob's "Llanowar Elves" with "Jaya's Phoenix", "Prodigal Sorcerer", "Llanowar Elves", "Air Elemental"
    And combat ends
    And Bob answers "combat-damage" with 1 to "Jaya's Phoenix"
    Then "Jaya's Phoenix" triggered 0 times

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice attacks with Jaya's Phoenix, Savannah Lions and Alice activates ability 2 of Garruk Wildspeaker, Alice controls 1 Beast Token
    Given Alice controls "Jaya's Phoenix", "Jace Beleren", "Savannah Lions", "Garruk Wildspeaker"
    When Alice attacks with "Jaya's Phoenix", "Savannah Lions"
    And combat ends
    And Alice activates ability 2 of "Jace Beleren" targeting Alice
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with Alice
    And Alice activates ability 2 of "Garruk Wildspeaker"
    And the stack resolves
    Then Alice controls 1 "Beast Token"

  @answered @model-labelled @proves:jayas-phoenix
  Scenario: After Alice casts Jace Beleren, Alice has priority
    Given Alice controls "Mountain", 2 "Island"
    And Alice has "Jace Beleren" in hand
    And Alice has "Jaya's Phoenix" in graveyard
    When Alice casts "Jace Beleren"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
