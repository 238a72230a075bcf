Feature: Feed the Cycle

  Background:
    Given Alice has "Feed the Cycle" in hand
    And Alice controls "Swamp", "Mountain"
    And Bob controls "Hill Giant", "Saheeli Rai", "Sol Ring"

  @proves:feed-the-cycle
  Scenario: One more black mana pays for it
    Given Alice controls "Swamp"
    Then Alice cannot cast "Feed the Cycle" targeting "Sol Ring" because of target
    And Alice can cast "Feed the Cycle" targeting "Saheeli Rai"
    And Alice can cast "Feed the Cycle" targeting "Hill Giant"
    When Alice casts "Feed the Cycle" targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in his graveyard
    And Bob controls "Saheeli Rai"
    And Alice controls 3 tapped lands

  @proves:feed-the-cycle
  Scenario: Two cards in the graveyard and mana of another color are not enough
    Given Alice has 2 "Forest" in her graveyard
    And Alice controls "Forest"
    Then Alice cannot cast "Feed the Cycle" because of cost

  @proves:feed-the-cycle
  Scenario Outline: With all three ways open, its caster picks one
    Given Alice controls "Swamp", "Gingerbrute"
    And Alice has 3 "Forest" in her graveyard
    When Alice casts "Feed the Cycle" targeting "Saheeli Rai"
    Then Alice is asked "mode" with options 1, 2, 3
    When Alice answers "mode" with <way>
    And the stack resolves
    Then Alice has <exiled> cards in exile
    And Alice controls <foods> creatures
    And Alice controls <tapped> tapped lands
    And Bob has "Saheeli Rai" in his graveyard

    Examples:
      | way | exiled | foods | tapped |
      | 1   | 3      | 1     | 2      |
      | 2   | 0      | 0     | 2      |
      | 3   | 0      | 1     | 3      |

  @proves:feed-the-cycle
  Scenario Outline: Only foraging counts as foraging
    Given Alice controls "Swamp", "Gingerbrute", "Corpseberry Cultivator"
    And Alice will answer "mode" with <way>
    When Alice casts "Feed the Cycle" targeting "Hill Giant"
    And the stack resolves
    Then "Corpseberry Cultivator" has <counters> +1/+1 counters

    Examples:
      | way | counters |
      | 2   | 1        |
      | 3   | 0        |
