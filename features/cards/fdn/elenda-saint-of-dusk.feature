Feature: Elenda, Saint of Dusk

  @proves:elenda-saint-of-dusk
  Scenario: Nine life over the start is not enough for the larger bonus
    Given Alice controls "Elenda, Saint of Dusk"
    And Alice has 29 life
    Then "Elenda, Saint of Dusk" is 5/5
