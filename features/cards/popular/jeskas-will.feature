Feature: Jeska's Will

  @proves:jeskas-will
  Scenario: A mode must be chosen
    Given Alice controls 3 "Mountain"
    And Alice has "Jeska's Will" in hand
    When Alice casts "Jeska's Will"
    Then Alice can answer "mode" with 2
    And Alice cannot answer "mode" with nothing
