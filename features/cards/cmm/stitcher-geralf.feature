Feature: Stitcher Geralf

  @proves:stitcher-geralf
  Scenario: A card that never reached the graveyard can't be used
    Given Alice controls "Stitcher Geralf", "Leyline of the Void", 3 "Island"
    And Alice has "Hill Giant" on top of her library
    And Bob has "Craw Wurm" on top of his library
    When Alice activates "Stitcher Geralf"
    And the stack resolves
    Then Alice is asked "choose" with options "Hill Giant"
