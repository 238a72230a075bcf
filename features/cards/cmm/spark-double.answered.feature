Feature: Spark Double

  @answered @model-labelled @proves:spark-double
  Scenario: After Alice casts Spark Double, Alice controls 2 Merfolk of the Pearl Trident
    Given Alice controls 4 "Island", "Jace Beleren", "Merfolk of the Pearl Trident"
    And Alice has "Spark Double" in hand
    And Bob controls "Grizzly Bears", "Jace Beleren"
    When Alice casts "Spark Double"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Grizzly Bears"
    And Alice cannot answer "choose" with "Island"
    And Alice cannot answer "choose" with Bob's "Jace Beleren"
    When Alice answers "choose" with "Merfolk of the Pearl Trident"
    Then Alice controls 2 "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:spark-double
  Scenario: After Alice casts Spark Double and Bob blocks Grizzly Bears with Craw Wurm, Grizzly Bears has no loyalty counters
    Given Alice controls 4 "Island", "Grizzly Bears"
    And Alice has "Spark Double" in hand
    And Bob controls "Garruk Wildspeaker", "Craw Wurm"
    When Alice casts "Spark Double"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice attacks "Garruk Wildspeaker" with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Craw Wurm"
    And combat ends
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has no loyalty counters

  @answered @model-labelled @proves:spark-double
  Scenario: After Alice casts Spark Double, Alice has priority
    Given Alice controls 4 "Island", "Jace Beleren", "Garruk Wildspeaker"
    And Alice has "Spark Double" in hand
    When Alice casts "Spark Double"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Jace Beleren"
    Then Alice has priority

  @answered @model-labelled @proves:spark-double
  Scenario: After Alice casts Spark Double and Alice activates ability 3 of Garruk Wildspeaker, Alice has 1 Spark Double in graveyard
    Given Alice controls 4 "Island", "Garruk Wildspeaker"
    And Alice has "Spark Double" in hand
    When Alice casts "Spark Double"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice activates ability 3 of "Garruk Wildspeaker"
    Then Alice has 1 "Spark Double" in graveyard
    And Alice has priority
