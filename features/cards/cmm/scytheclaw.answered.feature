Feature: Scytheclaw

  @answered @model-labelled @proves:scytheclaw
  Scenario: Alice cannot use equip of Scytheclaw because of cost
    Given Alice controls "Scytheclaw", "Savannah Lions"
    Then "Scytheclaw" has living weapon
    And "Scytheclaw" has equip
    And Alice cannot use equip of "Scytheclaw" because of cost

  @answered @model-labelled @proves:scytheclaw
  Scenario: Scathe Zombies is 3/3
    Given Alice controls "Scathe Zombies", "Scytheclaw"
    And "Scytheclaw" is attached to "Scathe Zombies"
    Then "Scathe Zombies" is 3/3

  @answered @model-labelled @proves:scytheclaw
  Scenario: Alice cannot use equip of Scytheclaw because of cost (2)
    Given Alice controls "Hill Giant", "Scytheclaw", 2 "Forest"
    Then Alice cannot use equip of "Scytheclaw" because of cost

  @answered @model-labelled @proves:scytheclaw
  Scenario: Alice can use equip of Scytheclaw
    Given Alice controls "Savannah Lions", "Scytheclaw", 3 "Forest"
    Then Alice can use equip of "Scytheclaw"

  @answered @model-labelled @proves:scytheclaw
  Scenario: After Alice attacks with Grizzly Bears, Alice has 20 life
    Given Alice controls "Grizzly Bears", "Scytheclaw"
    And "Scytheclaw" is attached to "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 8 life
    And "Grizzly Bears" is not attacking
    And Alice has 20 life
