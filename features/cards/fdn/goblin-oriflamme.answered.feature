Feature: Goblin Oriflamme

  @answered @model-labelled @proves:goblin-oriflamme
  Scenario: After Alice attacks with Grizzly Bears, Pearled Unicorn, Grizzly Bears, Scathe Zombies, Grizzly Bears is 3/2
    Given it is Bob's precombat main phase
    And Alice controls "Goblin Oriflamme", 2 "Grizzly Bears", "Pearled Unicorn", "Scathe Zombies"
    And Bob controls "Savannah Lions"
    Then "Grizzly Bears" is 2/2
    When Bob attacks with "Savannah Lions"
    And the game advances to Alice's beginning of combat
    Then Alice has 18 life
    When Alice attacks with "Grizzly Bears", "Pearled Unicorn", "Grizzly Bears", "Scathe Zombies"
    Then "Grizzly Bears" is 3/2
