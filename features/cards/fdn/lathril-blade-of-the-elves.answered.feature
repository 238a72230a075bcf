Feature: Lathril, Blade of the Elves

  @answered @model-labelled @proves:lathril-blade-of-the-elves
  Scenario: After Alice attacks with Lathril, Blade of the Elves, Bob controls no Elf Warrior Token
    Given Alice controls "Lathril, Blade of the Elves"
    Then Alice cannot activate "Lathril, Blade of the Elves"
    And "Lathril, Blade of the Elves" has menace
    When Alice attacks with "Lathril, Blade of the Elves"
    And combat ends
    Then Alice controls 2 "Elf Warrior Token"
    And Alice's "Elf Warrior Token" is 1/1
    And Alice's "Elf Warrior Token" is green
    And Bob controls no "Elf Warrior Token"

  @answered @model-labelled @proves:lathril-blade-of-the-elves
  Scenario: After Alice casts Lathril, Blade of the Elves and Alice activates Lathril, Blade of the Elves, Lathril, Blade of the Elves is tapped
    Given Alice controls "Swamp", 9 "Firdoch Core", 2 "Armored Wolf-Rider"
    And Alice has "Lathril, Blade of the Elves" in hand
    When Alice casts "Lathril, Blade of the Elves"
    And the game advances to Alice's precombat main phase
    Then Alice can activate "Lathril, Blade of the Elves"
    When Alice activates "Lathril, Blade of the Elves"
    Then Alice is asked "cost"
    And Alice cannot answer "cost" with "Swamp", 9 "Firdoch Core"
    And Alice can answer "cost" with 9 "Firdoch Core", "Armored Wolf-Rider"
    When Alice answers "cost" with 8 "Firdoch Core", "Armored Wolf-Rider", "Armored Wolf-Rider"
    And the stack resolves
    Then Bob has 10 life
    And Alice has 30 life
    And "Lathril, Blade of the Elves" is tapped

  @answered @model-labelled @proves:lathril-blade-of-the-elves
  Scenario: After Alice activates Lathril, Blade of the Elves, Bob has 10 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Lathril, Blade of the Elves", 7 "Firdoch Core", 3 "Armored Wolf-Rider"
    When Alice activates "Lathril, Blade of the Elves"
    And the stack resolves
    Then Carol has 10 life
    And Bob has 10 life

  @answered @model-labelled @proves:lathril-blade-of-the-elves
  Scenario: After Alice casts Soul's Fire targeting Lathril, Blade of the Elves then Bob, Alice controls no Elf Warrior Token
    Given Alice controls "Lathril, Blade of the Elves", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Lathril, Blade of the Elves" then Bob
    And the stack resolves
    Then Alice controls no "Elf Warrior Token"

  @answered @model-labelled @proves:lathril-blade-of-the-elves
  Scenario: After Alice attacks with Lathril, Blade of the Elves and Alice casts Sivvi's Valor, Alice controls 2 Elf Warrior Token
    Given Alice controls "Lathril, Blade of the Elves", 3 "Firdoch Core"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Hill Giant", "Giant Spider"
    When Alice attacks with "Lathril, Blade of the Elves"
    And Bob blocks "Lathril, Blade of the Elves" with "Giant Spider", "Hill Giant"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Giant Spider"
    Then Alice controls 2 "Elf Warrior Token"

  @answered @model-labelled @proves:lathril-blade-of-the-elves
  Scenario: After Alice attacks with Lathril, Blade of the Elves, Savannah Lions and Bob blocks Lathril, Blade of the Elves with Giant Spider, Walking Corpse, Alice controls no Elf Warrior Token
    Given Alice controls "Lathril, Blade of the Elves", "Savannah Lions"
    And Bob controls "Giant Spider", "Walking Corpse"
    When Alice attacks with "Lathril, Blade of the Elves", "Savannah Lions"
    And Bob blocks "Lathril, Blade of the Elves" with "Giant Spider", "Walking Corpse"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Walking Corpse"
    Then Alice controls no "Elf Warrior Token"
