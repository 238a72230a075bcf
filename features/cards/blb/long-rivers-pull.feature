Feature: Long River's Pull

  @proves:long-rivers-pull
  Scenario: Without the gift only a creature spell is offered
    Given Alice controls "Mountain"
    And Alice has "Memnite", "Shock" in hand
    And Bob controls 2 "Island"
    And Bob has "Long River's Pull" in hand
    When Alice casts "Memnite"
    And Alice casts "Shock" targeting Bob
    And Bob casts "Long River's Pull"
    Then Bob has priority
    When the stack resolves
    Then Alice has "Memnite" in graveyard
    And Bob has 18 life
