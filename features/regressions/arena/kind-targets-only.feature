Feature: "Targets only" looks at every group of targets

  @cr:115.9c
  Scenario Outline: One creature in every group counts, and anything else in any group doesn't
    Given the card:
      """
      CARD Test Pair
      COST 0
      TYPE Instant
      SPELL
        target $first, creature
        target $second, creature | player, up-to: 2
        put-counters 1, +1/+1, $first
        put-counters 1, charge, $second
      END
      """
    And Alice controls "Zada, Hedron Grinder" as "Zada", "Grizzly Bears"
    And Alice has "Test Pair" in hand
    When Alice casts "Test Pair" targeting <targets>
    And the stack resolves
    Then "Zada" triggered <count> times

    Examples:
      | targets                     | count |
      | "Zada" then "Zada"          | 1     |
      | "Zada" then "Zada", Bob     | 0     |
      | "Zada" then "Grizzly Bears" | 0     |
      | "Grizzly Bears" then "Zada" | 0     |

  @cr:115.9c
  Scenario: An empty group adds no target
    Given the card:
      """
      CARD Test Pair
      COST 0
      TYPE Instant
      SPELL
        target $first, creature
        target $second, creature | player, up-to: 2
        put-counters 1, +1/+1, $first
        put-counters 1, charge, $second
      END
      """
    And Alice controls "Zada, Hedron Grinder" as "Zada", "Grizzly Bears"
    And Alice has "Test Pair" in hand
    When Alice casts "Test Pair"
    And Alice answers "target" with "Zada"
    And Alice answers "target" with nothing
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Grizzly Bears" has no charge counters

  @cr:115.9c
  Scenario: Imodane sees the permanents that Magma Opus taps
    Given Alice controls "Imodane, the Pyrohammer", 7 "Island", "Mountain"
    And Alice has "Magma Opus" in hand
    And Bob controls "Wishcoin Crab", "Forest"
    When Alice casts "Magma Opus" targeting "Wishcoin Crab" then "Wishcoin Crab", "Forest"
    And the stack resolves
    Then "Wishcoin Crab" has 4 damage
    And Bob has 20 life

  @cr:115.9c
  Scenario: A second target still counts after it has left
    Given Alice controls "Imodane, the Pyrohammer", 2 "Mountain", "Island"
    And Alice has "Fire // Ice", "Unsummon" in hand
    And Bob controls "Wishcoin Crab", "Grizzly Bears"
    When Alice casts "Fire" targeting "Wishcoin Crab", "Grizzly Bears"
    And Alice casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then "Wishcoin Crab" has 1 damage
    And Bob has 20 life
