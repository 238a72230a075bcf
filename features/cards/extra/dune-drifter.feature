Feature: Dune Drifter

  @proves:dune-drifter
  Scenario: It returns an artifact or creature card of hers that costs X or less
    Given Alice controls "Plains", 3 "Swamp"
    And Alice has "Dune Drifter" in hand
    And Alice has "Sol Ring", "Grizzly Bears", "Scathe Zombies", "Lightning Bolt", "Forest" in graveyard
    And Bob has "Ornithopter" in graveyard
    When Alice casts "Dune Drifter" with X=2
    And the stack resolves
    Then Alice is asked "target" with options "Sol Ring", "Grizzly Bears"
    When Alice answers "target" with "Sol Ring"
    Then Alice controls "Sol Ring"
    And Alice has "Grizzly Bears" in graveyard

  @proves:dune-drifter
  Scenario: Another permanent's arrival returns nothing
    Given Alice controls "Dune Drifter"
    And Alice has "Ornithopter" in hand
    And Alice has "Black Lotus" in graveyard
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has "Black Lotus" in graveyard

  @proves:dune-drifter
  Scenario: It needs a crew with power 2
    Given Alice controls "Dune Drifter", "Llanowar Elves", "Grizzly Bears"
    Then Alice cannot crew "Dune Drifter" with "Llanowar Elves" because of cost
    When Alice crews "Dune Drifter" with "Grizzly Bears"
    And the stack resolves
    Then "Dune Drifter" is a creature
    And "Dune Drifter" is 3/3

  @proves:dune-drifter @ruling
  Scenario: Not having been cast, it has an X of 0
    Given Alice controls 4 "Plains"
    And Alice has "Refurbish" in hand
    And Alice has "Dune Drifter", "Ornithopter", "Black Lotus", "Sol Ring" in graveyard
    When Alice casts "Refurbish" targeting "Dune Drifter"
    And the stack resolves
    Then Alice is asked "target" with options "Ornithopter", "Black Lotus"

  @proves:dune-drifter @ruling
  Scenario: Cast for free, it has an X of 0
    Given the card:
      """
      CARD Test Gift
      COST 0
      TYPE Instant
      SPELL
        cast you, artifact & in(hand, of: you), free
      END
      """
    And Alice controls 2 "Plains", 2 "Swamp"
    And Alice has "Test Gift", "Dune Drifter" in hand
    And Alice has "Ornithopter", "Black Lotus", "Sol Ring" in graveyard
    When Alice casts "Test Gift"
    And the stack resolves
    Then Alice is asked "target" with options "Ornithopter", "Black Lotus"
    And Alice was never asked "x-value"
