Feature: Narci, Fable Singer

  @proves:narci-fable-singer
  Scenario: Nothing is drained if the source is no longer a Saga
    Given the card:
      """
      CARD Test Erasure
      COST 0
      TYPE Instant
      SPELL
        target $saga, Saga
        lasting this-turn
          affect $saga, remove-types(Saga)
      END
      """
    And it is Alice's upkeep
    And Alice controls "Narci, Fable Singer", "History of Benalia"
    And "History of Benalia" has 2 lore counters
    And Alice has "Test Erasure" in hand
    When the game advances to Alice's precombat main phase
    And Alice casts "Test Erasure" targeting "History of Benalia"
    And the stack resolves
    Then Bob has 20 life
