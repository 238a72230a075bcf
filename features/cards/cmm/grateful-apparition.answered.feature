Feature: Grateful Apparition

  @answered @model-labelled @proves:grateful-apparition
  Scenario: After Alice attacks with Grateful Apparition, Alice is asked choose
    Given Alice controls "Grateful Apparition"
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 2 charge counters
    Then "Grateful Apparition" has flying
    When Alice attacks with "Grateful Apparition"
    And combat ends
    Then Alice is asked "choose"

  @answered @model-labelled @proves:grateful-apparition
  Scenario: After Alice attacks Garruk Wildspeaker with Grateful Apparition, Alice is asked choose
    Given Alice controls "Grateful Apparition"
    And Bob controls "Garruk Wildspeaker"
    When Alice attacks "Garruk Wildspeaker" with "Grateful Apparition"
    And combat ends
    Then Alice is asked "choose"

  @answered @model-labelled @proves:grateful-apparition
  Scenario: After Alice attacks with Grateful Apparition and Alice casts Sivvi's Valor, Alice is asked choose
    Given Alice controls "Grateful Apparition", "Craw Wurm", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    And "Craw Wurm" has 1 +1/+1 counter
    When Alice attacks with "Grateful Apparition"
    And Bob blocks "Grateful Apparition" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice is asked "choose"

  @answered @model-labelled @proves:grateful-apparition
  Scenario: After Alice attacks with Grateful Apparition, Alice has priority
    Given Alice controls "Grateful Apparition", "Jace Beleren", "Garruk Wildspeaker"
    And Bob controls "Jace Beleren"
    When Alice attacks with "Grateful Apparition"
    And combat ends
    And Alice answers "choose" with Alice's "Jace Beleren", "Garruk Wildspeaker", Bob's "Jace Beleren"
    Then Alice has priority

  @answered @model-labelled @proves:grateful-apparition
  Scenario: After Alice blocks Craw Wurm with Grateful Apparition, Grateful Apparition triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Grateful Apparition"
    And Bob controls "Grizzly Bears", "Craw Wurm"
    When Bob attacks with "Craw Wurm", "Grizzly Bears"
    And Alice blocks "Craw Wurm" with "Grateful Apparition"
    And combat ends
    Then "Grateful Apparition" triggered 0 times

  @answered @model-labelled @proves:grateful-apparition
  Scenario: After Alice casts Soul's Fire targeting Grateful Apparition then Bob, Grateful Apparition triggered 0 times
    Given Alice controls "Grateful Apparition", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Grateful Apparition" then Bob
    And the stack resolves
    Then "Grateful Apparition" triggered 0 times
