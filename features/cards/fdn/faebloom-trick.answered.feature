Feature: Faebloom Trick

  @answered @model-labelled @proves:faebloom-trick
  Scenario: After Alice casts Faebloom Trick, Alice's Faerie Token has flying
    Given Alice controls 3 "Island"
    And Alice has "Faebloom Trick" in hand
    When Alice casts "Faebloom Trick"
    And the stack resolves
    Then Alice controls 2 "Faerie Token"
    And Alice's "Faerie Token" is 1/1
    And Alice's "Faerie Token" is blue
    And Alice controls no tapped creatures
    And Bob controls no "Faerie Token"
    And Alice's "Faerie Token" has flying

  @answered @model-labelled @proves:faebloom-trick
  Scenario: After Alice casts Faebloom Trick, Grizzly Bears is tapped
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Faebloom Trick" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Faebloom Trick"
    And the stack resolves
    Then "Grizzly Bears" is tapped

  @answered @model-labelled @proves:faebloom-trick
  Scenario: After Alice casts Faebloom Trick, Fountain of Youth is untapped
    Given Alice controls 3 "Island"
    And Alice has "Faebloom Trick" in hand
    And Bob controls "Fountain of Youth"
    When Alice casts "Faebloom Trick"
    And the stack resolves
    Then "Fountain of Youth" is untapped
