Feature: Efficient Construction

  @answered @model-labelled @proves:efficient-construction
  Scenario: After Alice casts Shock targeting Memnite, Alice controls 1 Thopter Token
    Given Alice controls "Efficient Construction", "Mountain"
    And Alice has "Memnite", "Shock" in hand
    When Alice casts "Memnite"
    And the stack resolves
    Then Alice's "Thopter Token" is 1/1
    And Bob controls no "Thopter Token"
    And Alice's "Thopter Token" is an artifact
    And Alice's "Thopter Token" is a creature
    And Alice's "Thopter Token" has flying
    When Alice casts "Shock" targeting "Memnite"
    And the stack resolves
    Then Alice controls 1 "Thopter Token"

  @answered @model-labelled @proves:efficient-construction
  Scenario: After Bob casts Firdoch Core, Alice controls no Thopter Token
    Given it is Bob's precombat main phase
    And Alice controls "Efficient Construction"
    And Bob controls 3 "Island"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then Alice controls no "Thopter Token"
