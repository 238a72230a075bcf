Feature: Gavony Silversmith

  @answered @model-labelled @proves:gavony-silversmith
  Scenario: After Alice casts Gavony Silversmith, Craw Wurm is 7/5
    Given Alice controls 4 "Plains", "Craw Wurm", "Hill Giant"
    And Alice has "Gavony Silversmith" in hand
    When Alice casts "Gavony Silversmith"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Craw Wurm"
    And Alice cannot answer "target" with "Plains"
    And Alice can answer "target" with "Craw Wurm", "Hill Giant"
    And Alice cannot answer "target" with "Craw Wurm", "Hill Giant", "Gavony Silversmith"
    When Alice answers "target" with "Craw Wurm", "Hill Giant"
    Then "Craw Wurm" is 7/5
