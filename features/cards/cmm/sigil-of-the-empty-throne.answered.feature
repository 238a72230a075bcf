Feature: Sigil of the Empty Throne

  @answered @model-labelled @proves:sigil-of-the-empty-throne
  Scenario: After Alice casts Vindicate targeting Sigil of the Empty Throne, Alice controls 1 Angel Token
    Given Alice controls "Sigil of the Empty Throne", 5 "Plains", "Swamp"
    And Alice has "Nyxborn Courser", "Vindicate" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice's "Angel Token" is 4/4
    And Alice's "Angel Token" is white
    And Bob controls no "Angel Token"
    And Alice's "Angel Token" has flying
    When Alice casts "Vindicate" targeting "Sigil of the Empty Throne"
    And the stack resolves
    Then Alice controls 1 "Angel Token"

  @answered @model-labelled @proves:sigil-of-the-empty-throne
  Scenario: After Bob casts Greed, Alice controls no Angel Token
    Given it is Bob's precombat main phase
    And Alice controls "Sigil of the Empty Throne"
    And Bob controls 4 "Swamp"
    And Bob has "Greed" in hand
    When Bob casts "Greed"
    And the stack resolves
    Then Alice controls no "Angel Token"
