Feature: An X is open until it is chosen, and 0 where nobody chooses it

  @cr:107.3m
  Scenario: A trigger targets by the X of the spell that its permanent was
    Given the card:
      """
      CARD Test Cull
      COST X
      TYPE Creature
      SUB Horror
      PT 1/1
      TRIGGERED enters(this)
        target $artifact, artifact & where(mana-value(it) = X)
        destroy $artifact
      END
      """
    And Alice controls "Forest"
    And Alice has "Test Cull" in hand
    And Bob controls "Ornithopter", "Sol Ring"
    When Alice casts "Test Cull" with X=1
    And the stack resolves
    Then Bob has "Sol Ring" in graveyard
    And Bob controls "Ornithopter"

  @cr:107.3m
  Scenario: The same trigger on a permanent that was not cast targets by 0
    Given the card:
      """
      CARD Test Cull
      COST X
      TYPE Creature
      SUB Horror
      PT 1/1
      TRIGGERED enters(this)
        target $artifact, artifact & where(mana-value(it) = X)
        destroy $artifact
      END
      """
    And Alice controls 4 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Test Cull" in graveyard
    And Bob controls "Ornithopter", "Sol Ring"
    When Alice casts "Zombify" targeting "Test Cull"
    And the stack resolves
    Then Bob has "Ornithopter" in graveyard
    And Bob controls "Sol Ring"

  @cr:707.2
  Scenario: A token copy doesn't inherit the X
    Given the card:
      """
      CARD Test Cull
      COST X
      TYPE Creature
      SUB Horror
      PT 1/1
      TRIGGERED enters(this)
        target $artifact, artifact & where(mana-value(it) = X)
        destroy $artifact
      END
      """
    And Alice controls "Forest", 3 "Island"
    And Alice has "Test Cull", "Cackling Counterpart" in hand
    And Bob controls "Ornithopter", 2 "Sol Ring"
    When Alice casts "Test Cull" with X=1
    And the stack resolves
    And Alice casts "Cackling Counterpart" targeting "Test Cull"
    And the stack resolves
    Then Bob controls no "Ornithopter", 1 "Sol Ring"

  @cr:602.2b
  Scenario Outline: An ability can be activated if an X that can be paid has a target
    Given Alice controls "Ent-Draught Basin", 3 "Forest"
    And Bob controls "<creature>"
    Then Alice <may> activate "Ent-Draught Basin"

    Examples:
      | creature    | may |
      | Ornithopter | can |
      | Hill Giant  | can |

  @cr:602.2b
  Scenario: An ability can't be activated if every X with a target is too dear
    Given Alice controls "Ent-Draught Basin", 3 "Forest"
    And Bob controls "Craw Wurm"
    Then Alice cannot activate "Ent-Draught Basin" because of cost

  @cr:107.3b
  Scenario: A spell cast without paying its mana cost has an X of 0
    Given Alice controls 5 "Swamp", 4 "Island"
    And Alice has "Memory Plunder" in hand
    And Bob has "Disembowel" in graveyard
    And Alice will answer "may" with yes
    And Bob controls "Ornithopter", "Grizzly Bears"
    When Alice casts "Memory Plunder" targeting "Disembowel"
    And the stack resolves
    Then Bob has "Ornithopter" in graveyard
    And Bob controls "Grizzly Bears"
    And Alice was never asked "x-value"

  @cr:107.3b
  Scenario: With no target for an X of 0, that spell is not cast
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $card, instant & in(graveyard)
        cast you, $card, free
      END
      """
    And Alice controls 5 "Swamp"
    And Alice has "Test Echo" in hand
    And Alice has "Disembowel" in graveyard
    And Bob controls "Grizzly Bears"
    When Alice casts "Test Echo" targeting "Disembowel"
    And the stack resolves
    Then Bob controls "Grizzly Bears"
    And Alice has "Disembowel" in graveyard
