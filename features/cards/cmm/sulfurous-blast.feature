Feature: Sulfurous Blast

  @proves:sulfurous-blast
  Scenario: A copy was not cast, so it deals 2 even in a main phase
    Given Alice controls 4 "Mountain", 2 "Island"
    And Alice has "Sulfurous Blast", "Twincast" in hand
    When Alice casts "Sulfurous Blast"
    And Alice casts "Twincast" targeting "Sulfurous Blast"
    And the stack resolves
    Then Bob has 15 life

  @proves:sulfurous-blast
  Scenario: Taken over in its new controller's main phase, it still deals 2
    Given Alice controls 6 "Island"
    And Alice has "Aethersnatch" in hand
    And Bob controls 4 "Mountain"
    And Bob has "Sulfurous Blast" in hand
    When Bob casts "Sulfurous Blast"
    And Alice casts "Aethersnatch" targeting "Sulfurous Blast"
    And the stack resolves
    Then Bob has 18 life
