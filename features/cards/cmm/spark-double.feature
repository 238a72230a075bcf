Feature: Spark Double

  @proves:spark-double
  Scenario: As a planeswalker it has one more loyalty and no +1/+1 counter
    Given Alice controls "Jace Beleren", 4 "Island"
    And Alice has "Spark Double" in hand
    When Alice casts "Spark Double"
    And the stack resolves
    And Alice answers "may" with yes
    Then the copy of "Jace Beleren" has 4 loyalty
    And the copy of "Jace Beleren" has no +1/+1 counters
