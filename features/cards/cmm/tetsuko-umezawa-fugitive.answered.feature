Feature: Tetsuko Umezawa, Fugitive

  @answered @model-labelled @proves:tetsuko-umezawa-fugitive
  Scenario: After Alice attacks with Tetsuko Umezawa, Fugitive, Savannah Lions, Bob cannot block Savannah Lions with Ageless Guardian
    Given Alice controls "Tetsuko Umezawa, Fugitive", "Savannah Lions"
    And Bob controls "Ageless Guardian"
    When Alice attacks with "Tetsuko Umezawa, Fugitive", "Savannah Lions"
    Then Bob cannot block "Tetsuko Umezawa, Fugitive" with "Ageless Guardian"
    And Bob cannot block "Savannah Lions" with "Ageless Guardian"

  @answered @model-labelled @proves:tetsuko-umezawa-fugitive
  Scenario: After Alice attacks with Tetsuko Umezawa, Fugitive, Scathe Zombies, Bob can block Scathe Zombies with Pearled Unicorn
    Given Alice controls "Tetsuko Umezawa, Fugitive", "Scathe Zombies"
    And Bob controls "Pearled Unicorn"
    When Alice attacks with "Tetsuko Umezawa, Fugitive", "Scathe Zombies"
    Then Bob can block "Scathe Zombies" with "Pearled Unicorn"

  @answered @model-labelled @proves:tetsuko-umezawa-fugitive
  Scenario: After Bob attacks with Soldier Token, Goblin Token, Alice can block Soldier Token with Gray Ogre
    Given it is Bob's precombat main phase
    And Alice controls "Tetsuko Umezawa, Fugitive", "Gray Ogre"
    And Bob controls "Soldier Token of Raise the Alarm", "Goblin Token of Dragon Fodder"
    When Bob attacks with "Soldier Token", "Goblin Token"
    Then Alice can block "Soldier Token" with "Gray Ogre"
