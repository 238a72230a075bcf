Feature: Kykar, Wind's Fury

  @answered @model-labelled @proves:kykar-winds-fury
  Scenario: After Alice casts Bonesplitter, Alice can use equip of Bonesplitter
    Given Alice controls "Kykar, Wind's Fury", "Plains"
    And Alice has "Bonesplitter" in hand
    Then Alice cannot tap "Kykar, Wind's Fury" for {R}
    And "Kykar, Wind's Fury" has flying
    When Alice casts "Bonesplitter"
    And the stack resolves
    Then Alice controls 1 "Spirit Token"
    And Alice's "Spirit Token" is 1/1
    And Alice can tap "Kykar, Wind's Fury" for {R}
    And Alice's "Spirit Token" is white
    And Bob controls no "Spirit Token"
    And Alice's "Spirit Token" has flying
    And Alice can use equip of "Bonesplitter"

  @answered @model-labelled @proves:kykar-winds-fury
  Scenario: After Alice taps Kykar, Wind's Fury for {R}, Alice has {R} in her mana pool
    Given Alice controls "Kykar, Wind's Fury", "Ageless Guardian"
    When Alice taps "Kykar, Wind's Fury" for {R}
    Then Bob has no mana in his mana pool
    And Alice has {R} in her mana pool

  @answered @model-labelled @proves:kykar-winds-fury
  Scenario: After Alice casts Hill Giant, Alice controls no Spirit Token
    Given Alice controls "Kykar, Wind's Fury", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls no "Spirit Token"

  @answered @model-labelled @proves:kykar-winds-fury
  Scenario: After Bob casts Holy Strength targeting Nyxborn Courser, Alice controls no Spirit Token
    Given it is Bob's precombat main phase
    And Alice controls "Kykar, Wind's Fury"
    And Bob controls "Plains", "Nyxborn Courser"
    And Bob has "Holy Strength" in hand
    When Bob casts "Holy Strength" targeting "Nyxborn Courser"
    And the stack resolves
    Then Alice controls no "Spirit Token"
