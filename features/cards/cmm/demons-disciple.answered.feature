Feature: Demon's Disciple

  @answered @model-labelled @proves:demons-disciple
  Scenario: After Alice casts Demon's Disciple, Bob has 1 Ornithopter in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Demon's Disciple" in hand
    And Bob controls "Ornithopter"
    And Carol controls "Zombie Token of Moan of the Unhallowed", "Savannah Lions"
    When Alice casts "Demon's Disciple"
    And the stack resolves
    Then Carol is asked "sacrifice"
    When Carol answers "sacrifice" with "Zombie Token"
    Then Alice has 1 "Demon's Disciple" in graveyard
    And Bob has 1 "Ornithopter" in graveyard

  @answered @model-labelled @proves:demons-disciple
  Scenario: After Alice casts Demon's Disciple, Alice is asked sacrifice
    Given Alice controls 3 "Swamp", "Jace Beleren"
    And Alice has "Demon's Disciple" in hand
    When Alice casts "Demon's Disciple"
    And the stack resolves
    Then Alice is asked "sacrifice"
