Feature: Murmuring Mystic

  @answered @model-labelled @proves:murmuring-mystic
  Scenario: After Alice casts Reach Through Mists, Alice's Bird Illusion Token has flying
    Given Alice controls "Murmuring Mystic", "Island"
    And Alice has "Reach Through Mists" in hand
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls 1 "Bird Illusion Token"
    And Alice's "Bird Illusion Token" is 1/1
    And Alice's "Bird Illusion Token" is blue
    And Bob controls no "Bird Illusion Token"
    And Alice's "Bird Illusion Token" has flying

  @answered @model-labelled @proves:murmuring-mystic
  Scenario: After Alice casts Divination, Alice controls 1 Bird Illusion Token
    Given Alice controls "Murmuring Mystic", 3 "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then Alice controls 1 "Bird Illusion Token"

  @answered @model-labelled @proves:murmuring-mystic
  Scenario: After Alice casts Circle of Protection: Red, Alice controls no Bird Illusion Token
    Given Alice controls "Murmuring Mystic", 2 "Plains"
    And Alice has "Circle of Protection: Red" in hand
    When Alice casts "Circle of Protection: Red"
    And the stack resolves
    Then Alice controls no "Bird Illusion Token"

  @answered @model-labelled @proves:murmuring-mystic
  Scenario: After Bob casts Shock targeting Murmuring Mystic, Alice controls no Bird Illusion Token
    Given Alice controls "Murmuring Mystic"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Murmuring Mystic"
    And the stack resolves
    Then Alice controls no "Bird Illusion Token"
