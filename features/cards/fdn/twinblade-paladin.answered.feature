Feature: Twinblade Paladin

  @answered @model-labelled @proves:twinblade-paladin
  Scenario: After Alice casts Angel's Mercy, Twinblade Paladin has double strike
    Given Alice controls "Twinblade Paladin", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    Then "Twinblade Paladin" does not have double strike
    When Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Twinblade Paladin" is 4/4
    And "Twinblade Paladin" has double strike

  @answered @model-labelled @proves:twinblade-paladin
  Scenario: Twinblade Paladin does not have double strike
    Given Alice controls "Twinblade Paladin"
    And Alice has 24 life
    Then "Twinblade Paladin" does not have double strike

  @answered @model-labelled @proves:twinblade-paladin
  Scenario: After Bob casts Lightning Helix targeting Alice, Twinblade Paladin is 3/3
    Given Alice controls "Twinblade Paladin"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then "Twinblade Paladin" is 3/3

  @answered @model-labelled @proves:twinblade-paladin
  Scenario: Twinblade Paladin has double strike
    Given Alice controls "Twinblade Paladin"
    And Alice has 25 life
    Then "Twinblade Paladin" has double strike
