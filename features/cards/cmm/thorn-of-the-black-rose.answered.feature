Feature: Thorn of the Black Rose

  @answered @model-labelled @proves:thorn-of-the-black-rose
  Scenario: After Alice casts Thorn of the Black Rose, Thorn of the Black Rose has deathtouch
    Given Alice controls 4 "Swamp"
    And Alice has "Thorn of the Black Rose" in hand
    When Alice casts "Thorn of the Black Rose"
    And the stack resolves
    Then Alice is the monarch
    And "Thorn of the Black Rose" has deathtouch
