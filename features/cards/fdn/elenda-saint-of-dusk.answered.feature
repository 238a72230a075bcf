Feature: Elenda, Saint of Dusk

  @answered @model-labelled @proves:elenda-saint-of-dusk
  Scenario: Elenda, Saint of Dusk has menace
    Given Alice controls "Elenda, Saint of Dusk"
    And Alice has 24 life
    Then "Elenda, Saint of Dusk" is 5/5
    And "Elenda, Saint of Dusk" has lifelink
    And "Elenda, Saint of Dusk" has hexproof from
    And "Elenda, Saint of Dusk" has menace

  @answered @model-labelled @proves:elenda-saint-of-dusk
  Scenario: Elenda, Saint of Dusk is 4/4
    Given Alice controls "Elenda, Saint of Dusk"
    And Bob has 31 life
    Then "Elenda, Saint of Dusk" is 4/4

  @answered @model-labelled @proves:elenda-saint-of-dusk
  Scenario: Bob can cast Vindicate targeting Elenda, Saint of Dusk
    Given it is Bob's precombat main phase
    And Alice controls "Elenda, Saint of Dusk"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    Then Bob can cast "Vindicate" targeting "Elenda, Saint of Dusk"

  @answered @model-labelled @proves:elenda-saint-of-dusk
  Scenario: After Alice attacks with Elenda, Saint of Dusk, Savannah Lions, Elenda, Saint of Dusk is 10/10
    Given Alice controls "Elenda, Saint of Dusk", "Savannah Lions"
    And Alice has 25 life
    When Alice attacks with "Elenda, Saint of Dusk", "Savannah Lions"
    And combat ends
    Then "Elenda, Saint of Dusk" is 10/10
