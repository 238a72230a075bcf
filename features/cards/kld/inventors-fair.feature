Feature: Inventors' Fair

  @proves:inventors-fair
  Scenario: It taps for colorless mana
    Given Alice controls "Inventors' Fair"
    Then Alice can tap "Inventors' Fair" for {C}
    When Alice taps "Inventors' Fair" for {C}
    Then Alice has {C} in her mana pool
    And Bob has no mana in his mana pool
    And "Inventors' Fair" is tapped

  @proves:inventors-fair
  Scenario Outline: Three or more artifacts gain 1 life in your upkeep only
    Given Alice controls "Inventors' Fair", <artifacts> "Ornithopter"
    When the game advances to Alice's upkeep
    Then Alice has 20 life
    When the stack resolves
    Then Alice has 21 life
    And Bob has 20 life

    Examples:
      | artifacts |
      | 3         |
      | 4         |

  @proves:inventors-fair @ruling
  Scenario: With two artifacts it neither triggers nor searches
    Given it is Bob's end step
    And Alice controls "Inventors' Fair", 2 "Ornithopter", 4 "Plains"
    And Bob controls 3 "Sol Ring"
    When the game advances to Alice's upkeep
    Then the stack is empty
    And Alice cannot activate ability 2 of "Inventors' Fair"

  @proves:inventors-fair @ruling @cr:603.4
  Scenario: Losing the third artifact in response loses the life
    Given it is Bob's end step
    And Alice controls "Inventors' Fair", 2 "Ornithopter", "Black Lotus"
    When the game advances to Alice's upkeep
    And Alice taps "Black Lotus" for {R}{R}{R}
    And the stack resolves
    Then Alice has 20 life
    And "Inventors' Fair" triggered 1 time

  @proves:inventors-fair @ruling
  Scenario: A different third artifact will do
    Given it is Bob's end step
    And Alice controls "Inventors' Fair", 2 "Ornithopter", "Cogworker's Puzzleknot", 2 "Plains"
    When the game advances to Alice's upkeep
    And Alice activates "Cogworker's Puzzleknot"
    And the stack resolves
    Then Alice has 21 life

  @proves:inventors-fair @ruling
  Scenario: It finds an artifact, even if the three are no longer there
    Given Alice controls "Inventors' Fair", 2 "Ornithopter", "Black Lotus", 4 "Plains"
    And Alice has "Juggernaut", "Sol Ring", "Terror" in library
    And Bob has "Mox Jet" in library
    When Alice activates ability 2 of "Inventors' Fair"
    And Alice taps "Black Lotus" for {R}{R}{R}
    And the stack resolves
    Then Alice is asked "search" with options "Juggernaut", "Sol Ring"
    When Alice answers "search" with "Sol Ring"
    Then Alice has "Sol Ring" in hand
    And "Sol Ring" was revealed
    And Alice has "Inventors' Fair" in graveyard
    And Alice controls 4 tapped "Plains"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @proves:inventors-fair
  Scenario: The search needs it untapped, and works with more than three artifacts
    Given Alice controls "Inventors' Fair", 4 "Ornithopter", 4 "Plains"
    Then Alice can activate ability 2 of "Inventors' Fair"
    When Alice taps "Inventors' Fair" for {C}
    Then Alice cannot activate ability 2 of "Inventors' Fair" because of cost

  @proves:inventors-fair @ruling
  Scenario: A third artifact made at the turn's first chance is too late
    Given it is Bob's end step
    And Alice controls "Inventors' Fair", "Ornithopter", tapped "The Hive", 5 "Plains"
    When Bob passes priority
    And Alice passes priority
    Then it is Alice's upkeep
    And the stack is empty
    When Alice activates "The Hive"
    And the stack resolves
    Then Alice controls "Wasp"
    And Alice has 20 life

  @proves:inventors-fair @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Inventors' Fair"
    And Alice has {C}{C}{C}{C} in her mana pool
    And Alice controls 3 "Mox Jet"
    When Alice activates ability 2 of "Inventors' Fair"
    Then Alice has "Inventors' Fair" in graveyard
    And the stack is "Inventors' Fair"
