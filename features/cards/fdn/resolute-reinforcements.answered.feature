Feature: Resolute Reinforcements

  @answered @model-labelled @proves:resolute-reinforcements
  Scenario: After Alice casts Resolute Reinforcements, Bob controls no Soldier Token
    Given Alice controls 2 "Plains"
    And Alice has "Resolute Reinforcements" in hand
    When Alice casts "Resolute Reinforcements"
    And the stack resolves
    Then Alice controls 1 "Soldier Token"
    And Alice's "Soldier Token" is 1/1
    And Alice's "Soldier Token" is white
    And "Resolute Reinforcements" has flash
    And Bob controls no "Soldier Token"
