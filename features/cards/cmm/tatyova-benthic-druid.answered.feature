Feature: Tatyova, Benthic Druid

  @answered @model-labelled @proves:tatyova-benthic-druid
  Scenario: After Alice casts Tatyova, Benthic Druid and Alice plays Forest, Bob has 0 cards in hand
    Given Alice controls 4 "Island", "Forest"
    And Alice has "Tatyova, Benthic Druid", "Forest" in hand
    When Alice casts "Tatyova, Benthic Druid"
    And the stack resolves
    And Alice plays "Forest"
    And the stack resolves
    Then Alice has 21 life
    And Alice has 1 cards in hand
    And Bob has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:tatyova-benthic-druid
  Scenario: After Bob plays Forest, Alice has 20 life by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Tatyova, Benthic Druid"
    And Bob has "Forest" in hand
    When Bob plays "Forest"
    And the game advances to Alice's precombat main phase
    Then Alice has 20 life
