Feature: Cleansing Nova

  @answered @model-labelled @proves:cleansing-nova
  Scenario: After Alice casts Cleansing Nova choosing mode 2, Bob has 1 Obsianus Golem in graveyard
    Given Alice controls 5 "Plains", "Circle of Protection: Red"
    And Alice has "Cleansing Nova" in hand
    And Bob controls "Obsianus Golem"
    Then Alice can cast "Cleansing Nova" choosing mode 2
    When Alice casts "Cleansing Nova" choosing mode 2
    And the stack resolves
    Then Alice has 1 "Circle of Protection: Red" in graveyard
    And Alice controls 5 "Plains"
    And Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:cleansing-nova
  Scenario: After Alice casts Cleansing Nova choosing mode 1, Alice has 2 cards in graveyard
    Given Alice controls 5 "Plains", "Isamaru, Hound of Konda"
    And Alice has "Cleansing Nova" in hand
    When Alice casts "Cleansing Nova" choosing mode 1
    And the stack resolves
    Then Alice has 2 cards in graveyard
