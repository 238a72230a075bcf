Feature: Tempt with Vengeance

  @answered @model-labelled @proves:tempt-with-vengeance
  Scenario: After Alice casts Tempt with Vengeance with X=2, Bob's Elemental Token has haste
    Given Alice controls 3 "Mountain"
    And Alice has "Tempt with Vengeance" in hand
    When Alice casts "Tempt with Vengeance" with X=2
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Alice controls 4 "Elemental Token"
    And Bob controls 2 "Elemental Token"
    And Bob's "Elemental Token" is 1/1
    And Bob's "Elemental Token" is red
    And Bob's "Elemental Token" has haste

  @answered @model-labelled @proves:tempt-with-vengeance
  Scenario: After Alice casts Tempt with Vengeance with X=2, Alice's Elemental Token has haste
    Given Alice controls 3 "Mountain"
    And Alice has "Tempt with Vengeance" in hand
    When Alice casts "Tempt with Vengeance" with X=2
    And the stack resolves
    And Bob answers "may" with no
    Then Alice's "Elemental Token" is 1/1
    And Alice's "Elemental Token" is red
    And Alice controls 2 "Elemental Token"
    And Alice's "Elemental Token" has haste

  @answered @model-labelled @proves:tempt-with-vengeance
  Scenario: After Alice casts Tempt with Vengeance with X=3, Alice controls 9 Elemental Token
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Tempt with Vengeance" in hand
    When Alice casts "Tempt with Vengeance" with X=3
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Alice controls 9 "Elemental Token"

  @answered @model-labelled @proves:tempt-with-vengeance
  Scenario: After Alice casts Tempt with Vengeance with X=2, Alice can attack with 3 Elemental Token
    Given Alice controls 3 "Mountain"
    And Alice has "Tempt with Vengeance" in hand
    When Alice casts "Tempt with Vengeance" with X=2
    And the stack resolves
    And Bob answers "may" with yes
    Then Alice can attack with 3 "Elemental Token"

  @answered @model-labelled @proves:tempt-with-vengeance
  Scenario: After Alice casts Tempt with Vengeance with X=2, Alice controls 4 Elemental Token
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Tempt with Vengeance" in hand
    When Alice casts "Tempt with Vengeance" with X=2
    And the stack resolves
    And Bob answers "may" with no
    And Carol answers "may" with yes
    Then Alice controls 4 "Elemental Token"

  @answered @model-labelled @proves:tempt-with-vengeance
  Scenario: After Alice casts Tempt with Vengeance with X=2, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain", "Forest"
    And Alice has "Tempt with Vengeance" in hand
    When Alice casts "Tempt with Vengeance" with X=2
    And the stack resolves
    And Bob answers "may" with yes
    And Carol answers "may" with yes
    Then Alice has priority
