Feature: Priest of the Blood Rite

  @answered @model-labelled @proves:priest-of-the-blood-rite
  Scenario: After Alice casts Priest of the Blood Rite, Alice's Demon Token has flying
    Given Alice controls 5 "Swamp"
    And Alice has "Priest of the Blood Rite" in hand
    When Alice casts "Priest of the Blood Rite"
    And the stack resolves
    Then Alice controls 1 "Demon Token"
    And Alice's "Demon Token" is 5/5
    And Alice's "Demon Token" is black
    And Bob controls no "Demon Token"
    And Alice's "Demon Token" has flying

  @answered @model-labelled @proves:priest-of-the-blood-rite
  Scenario: After Alice casts Priest of the Blood Rite, Bob has 20 life by Alice's upkeep
    Given Alice controls 5 "Swamp"
    And Alice has "Priest of the Blood Rite" in hand
    When Alice casts "Priest of the Blood Rite"
    And the game advances to Alice's upkeep
    Then Alice has 20 life
    When the stack resolves
    Then Alice has 18 life
    And Bob has 20 life
