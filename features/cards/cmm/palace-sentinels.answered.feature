Feature: Palace Sentinels

  @answered @model-labelled @proves:palace-sentinels
  Scenario: After Alice casts Palace Sentinels, Alice is the monarch
    Given Alice controls 4 "Plains"
    And Alice has "Palace Sentinels" in hand
    When Alice casts "Palace Sentinels"
    And the stack resolves
    Then Alice is the monarch
