Feature: Tinybones, Bauble Burglar

  @proves:tinybones-bauble-burglar
  Scenario: A card that is discarded into exile gets no stash counter
    Given Alice controls "Tinybones, Bauble Burglar", "Leyline of the Void", 4 "Swamp"
    And Bob has "Forest" in hand
    When Alice activates "Tinybones, Bauble Burglar"
    And the stack resolves
    Then Bob has "Forest" in exile
    And Alice cannot play Bob's "Forest" in exile

  @proves:tinybones-bauble-burglar
  Scenario: It opens only another player's cards, and only those with stash counters
    Given the card:
      """
      CARD Test Marking
      COST 0
      TYPE Instant
      SPELL
        put-counters 1, stash, (Forest | Island) & in(exile)
        put-counters 1, time, Swamp & in(exile)
      END
      """
    And Alice controls "Tinybones, Bauble Burglar"
    And Alice has "Test Marking" in hand
    And Alice has "Forest" in exile
    And Bob has "Island", "Swamp" in exile
    When Alice casts "Test Marking"
    And the stack resolves
    Then Alice can play Bob's "Island" in exile
    And Alice cannot play "Forest" in exile
    And Alice cannot play Bob's "Swamp" in exile
