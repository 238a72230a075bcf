Feature: Unbounded Potential

  @answered @model-labelled @proves:unbounded-potential
  Scenario: After Alice casts Unbounded Potential choosing mode 1 targeting Grizzly Bears, Giant Spider, Grizzly Bears is 3/3
    Given Alice controls 5 "Plains", "Craw Wurm", "Grizzly Bears", "Giant Spider"
    And Alice has "Unbounded Potential" in hand
    Then Alice cannot cast "Unbounded Potential" using entwine because of cost
    And Alice can cast "Unbounded Potential" choosing mode 1 targeting "Grizzly Bears", "Giant Spider"
    And Alice can cast "Unbounded Potential" choosing mode 1 targeting "Craw Wurm"
    And Alice cannot cast "Unbounded Potential" choosing mode 1 targeting "Plains"
    And Alice cannot cast "Unbounded Potential" choosing mode 1 targeting "Craw Wurm", "Grizzly Bears", "Giant Spider"
    And Alice can cast "Unbounded Potential" choosing mode 2
    When Alice casts "Unbounded Potential" choosing mode 1 targeting "Grizzly Bears", "Giant Spider"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @answered @model-labelled @proves:unbounded-potential
  Scenario: After Alice casts Unbounded Potential using entwine choosing modes 1 and 2 targeting Grizzly Bears, Hill Giant, Alice is asked choose
    Given it is Bob's precombat main phase
    And Alice controls 6 "Plains"
    And Alice has "Unbounded Potential" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    Then Alice can cast "Unbounded Potential" using entwine choosing modes 1 and 2 targeting "Grizzly Bears", "Hill Giant"
    When Alice casts "Unbounded Potential" using entwine choosing modes 1 and 2 targeting "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then Alice is asked "choose"
