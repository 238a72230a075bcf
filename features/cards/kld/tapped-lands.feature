Feature: Two-color lands that enter tapped

  @proves:<card>
  Scenario Outline: It enters tapped
    Given Alice has "<card>", "Mox Ruby" in hand
    When Alice plays "<card>"
    And Alice casts "Mox Ruby"
    And the stack resolves
    Then "<card>" is tapped
    And "Mox Ruby" is untapped

    Examples:
      | card            |
      | Stone Quarry    |
      | Woodland Stream |

  @proves:<card>
  Scenario Outline: It taps for either of its colors
    Given Alice controls "<card>"
    Then Alice can tap "<card>" for <mana>
    When Alice taps "<card>" for <mana>
    Then Alice has <mana> in her mana pool
    And Bob has no mana in his mana pool
    And "<card>" is tapped

    Examples:
      | card            | mana |
      | Stone Quarry    | {R}  |
      | Stone Quarry    | {W}  |
      | Woodland Stream | {G}  |
      | Woodland Stream | {U}  |

  @proves:stone-quarry @cr:614.1d
  Scenario: Stone Quarry: it is tapped at once, with no moment to use it
    Given Alice controls 3 "Forest"
    And Alice has "Stone Quarry" in hand
    When Alice plays "Stone Quarry"
    Then the stack is empty
    And "Stone Quarry" is tapped

  @proves:woodland-stream @cr:614.1d
  Scenario: Woodland Stream: it is tapped at once, with no moment to use it
    Given Alice controls 3 "Forest"
    And Alice has "Woodland Stream" in hand
    When Alice plays "Woodland Stream"
    Then the stack is empty
    And "Woodland Stream" is tapped
