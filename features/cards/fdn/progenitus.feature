Feature: Progenitus

  @proves:progenitus
  Scenario Outline: From a zone where it has no controller, it is shuffled in and never reaches the graveyard
    Given the card:
      """
      CARD Test Burial
      COST 0
      TYPE Instant
      SPELL
        move creature & in(<zone>), graveyard
      END
      """
    And Alice has "Progenitus" in <where>
    And Bob has "Test Burial" in hand
    And Bob controls "Profane Memento"
    When Bob casts "Test Burial"
    And the top of the stack resolves
    Then the stack is empty
    And Alice has "Progenitus" in library
    And "Progenitus" was revealed
    And Alice's library was shuffled
    And Bob's library was not shuffled

    Examples:
      | zone    | where            |
      | hand    | hand             |
      | library | library          |
      | exile   | exile            |

  @proves:progenitus
  Scenario: From the command zone too, it is shuffled in
    Given the card:
      """
      CARD Test Demotion
      COST 0
      TYPE Instant
      SPELL
        move creature & in(command), graveyard
      END
      """
    And Alice has "Progenitus" in the command zone
    And Bob has "Test Demotion" in hand
    When Bob casts "Test Demotion"
    And the top of the stack resolves
    Then the stack is empty
    And Alice has "Progenitus" in library
    And "Progenitus" was revealed
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @proves:progenitus
  Scenario Outline: It goes to other zones as usual
    Given the card:
      """
      CARD Test Shift
      COST 0
      TYPE Instant
      SPELL
        move creature & in(<zone>), battlefield, under: owner-of(it)
      END
      """
    And Alice has "Progenitus" in <where>
    And Bob has "Test Shift" in hand
    When Bob casts "Test Shift"
    And the stack resolves
    Then Alice controls "Progenitus"
    And Alice's library was not shuffled

    Examples:
      | zone    | where            |
      | hand    | hand             |
      | library | library          |
      | exile   | exile            |
      | command | the command zone |

  @proves:progenitus
  Scenario: Sacrificed by another player, it goes into its owner's library, and only that is shuffled
    Given the players are Alice, Bob and Carol
    And Alice controls "Progenitus", "Swamp"
    And "Progenitus" is owned by Bob
    And Alice has "Innocent Blood" in hand
    When Alice casts "Innocent Blood"
    And the stack resolves
    Then Bob has "Progenitus" in library
    And Bob's library was shuffled
    And Alice's library was not shuffled
    And Carol's library was not shuffled

  @proves:progenitus
  Scenario: Countered while another player controls it, it goes into its owner's library, and only that is shuffled
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Open Hands
      COST 1
      TYPE Artifact
      STATIC
        may-play player, in(hand), spells-only
        as-though-flash spell
      END
      """
    And Alice controls "Test Open Hands"
    And Alice has {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}{G} in her mana pool
    And Bob has "Progenitus", "Cancel" in hand
    And Bob controls 3 "Island"
    When Alice casts Bob's "Progenitus" in hand
    And Bob casts "Cancel" targeting "Progenitus"
    And the top of the stack resolves
    Then the stack is empty
    And Bob has "Progenitus" in library
    And "Progenitus" was revealed
    And Bob's library was shuffled
    And Alice's library was not shuffled
    And Carol's library was not shuffled

  @proves:progenitus
  Scenario: It is protected even from itself
    Given Alice controls "Progenitus", 5 "Plains"
    And Alice has "Wave of Reckoning" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Wave of Reckoning"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard
    And Alice controls "Progenitus"
    And "Progenitus" has no damage
