Feature: A first game
  A golden log pins all that happens in a scenario. After a change, `manaproof golden review` shows what differs.

  Scenario: Pond Medic arrives and the Bears attack
    Given Alice controls "Plains", "Grizzly Bears"
    And Alice has "Pond Medic" in hand
    When Alice casts "Pond Medic"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 18 life
    And the log matches its golden file
