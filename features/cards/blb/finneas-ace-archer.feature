Feature: Finneas, Ace Archer

  @proves:finneas-ace-archer
  Scenario: A token copy of Finneas gives itself no counter
    Given Alice controls "Finneas, Ace Archer", 3 "Island"
    And Alice has "Cackling Counterpart" in hand
    When Alice casts "Cackling Counterpart" targeting "Finneas, Ace Archer"
    And the stack resolves
    And Alice answers "choose" with the copy of "Finneas, Ace Archer"
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Finneas, Ace Archer"
    And combat ends
    Then "Finneas, Ace Archer" is a token
    And Bob has 18 life
