Feature: Prideful Parent

  @answered @model-labelled @proves:prideful-parent
  Scenario: After Alice casts Prideful Parent, Bob controls no Cat Token
    Given Alice controls 3 "Plains"
    And Alice has "Prideful Parent" in hand
    When Alice casts "Prideful Parent"
    And the stack resolves
    Then Alice controls 1 "Cat Token"
    And Alice's "Cat Token" is 1/1
    And Alice's "Cat Token" is white
    And "Prideful Parent" has vigilance
    And Bob controls no "Cat Token"
