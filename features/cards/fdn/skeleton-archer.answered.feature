Feature: Skeleton Archer

  @answered @model-labelled @proves:skeleton-archer
  Scenario: After Alice casts Skeleton Archer, Alice has 19 life
    Given Alice controls 4 "Swamp"
    And Alice has "Skeleton Archer" in hand
    When Alice casts "Skeleton Archer"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Skeleton Archer"
    When Alice answers "target" with Alice
    Then Alice has 19 life
