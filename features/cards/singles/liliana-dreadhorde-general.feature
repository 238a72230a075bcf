Feature: Liliana, Dreadhorde General

  @proves:liliana-dreadhorde-general
  Scenario: Each opponent keeps a battle of their own choice
    Given the players are Alice, Bob and Carol
    And Alice controls "Liliana, Dreadhorde General"
    And "Liliana, Dreadhorde General" has 9 loyalty
    And Bob controls "Invasion of Dominaria", "Invasion of Zendikar"
    And Carol controls "Invasion of Belenon", "Invasion of Kamigawa"
    When Alice activates ability 3 of "Liliana, Dreadhorde General"
    And the stack resolves
    Then Bob is asked "choose" with options "Invasion of Dominaria", "Invasion of Zendikar"
    When Bob answers "choose" with "Invasion of Zendikar"
    Then Carol is asked "choose" with options "Invasion of Belenon", "Invasion of Kamigawa"
    When Carol answers "choose" with "Invasion of Belenon"
    Then Bob controls "Invasion of Zendikar"
    And Bob has "Invasion of Dominaria" in graveyard
    And Carol controls "Invasion of Belenon"
    And Carol has "Invasion of Kamigawa" in graveyard
