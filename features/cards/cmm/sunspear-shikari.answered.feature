Feature: Sunspear Shikari

  @answered @model-labelled @proves:sunspear-shikari
  Scenario: Sunspear Shikari has lifelink
    Given Alice controls "Sunspear Shikari", "Bonesplitter"
    And "Bonesplitter" is attached to "Sunspear Shikari"
    Then "Sunspear Shikari" has first strike
    And "Sunspear Shikari" has lifelink

  @answered @model-labelled @proves:sunspear-shikari
  Scenario: After Alice casts Sunspear Shikari, Sunspear Shikari does not have first strike
    Given Alice controls 2 "Plains", "Bonesplitter"
    And Alice has "Sunspear Shikari" in hand
    When Alice casts "Sunspear Shikari"
    And the stack resolves
    Then "Sunspear Shikari" does not have first strike

  @answered @model-labelled @proves:sunspear-shikari
  Scenario: Sunspear Shikari does not have first strike
    Given Alice controls "Sunspear Shikari", "Unholy Strength"
    And "Unholy Strength" is attached to "Sunspear Shikari"
    Then "Sunspear Shikari" does not have first strike
