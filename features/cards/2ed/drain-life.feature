Feature: Drain Life

  @proves:drain-life
  Scenario: It drains a player for X
    Given Alice has "Drain Life" in hand
    And Alice has {B}{B}{B}{B}{R} in her mana pool
    When Alice casts "Drain Life" with X=3 targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice has 23 life

  @proves:drain-life
  Scenario: Only black mana pays for X
    Given Alice has "Drain Life" in hand
    And Alice controls 2 "Swamp", 3 "Mountain"
    Then Alice can cast "Drain Life" with X=1 targeting Bob
    And Alice cannot cast "Drain Life" with X=2 targeting Bob because of cost

  @proves:drain-life @ruling
  Scenario: The gain stops at the creature's toughness, whatever damage it had
    Given Alice has "Drain Life" in hand
    And Alice controls 7 "Swamp"
    And Bob controls "Craw Wurm"
    And "Craw Wurm" has 2 damage
    When Alice casts "Drain Life" with X=5 targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard
    And Alice has 24 life

  @proves:drain-life
  Scenario: Less damage than the toughness gains only that much
    Given Alice has "Drain Life" in hand
    And Alice controls 4 "Swamp"
    And Bob controls "Craw Wurm"
    Then Alice cannot cast "Drain Life" with X=2 targeting "Swamp" because of target
    When Alice casts "Drain Life" with X=2 targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 2 damage
    And Alice has 22 life

  @proves:drain-life
  Scenario: The gain stops at the life that the player had
    Given Alice has "Drain Life" in hand
    And Alice controls 7 "Swamp"
    And Bob has 2 life
    And Bob controls "Platinum Angel"
    When Alice casts "Drain Life" with X=5 targeting Bob
    And the stack resolves
    Then Bob has -3 life
    And Alice has 22 life

  @proves:drain-life
  Scenario: A player who is already below zero gives no life
    Given Alice has "Drain Life" in hand
    And Alice controls 7 "Swamp"
    And Bob has -2 life
    And Bob controls "Platinum Angel"
    When Alice casts "Drain Life" with X=5 targeting Bob
    And the stack resolves
    Then Bob has -7 life
    And Alice has 20 life

  @proves:drain-life
  Scenario Outline: The gain stops at the loyalty that the planeswalker had
    Given Alice has "Drain Life" in hand
    And Alice controls 8 "Swamp"
    And Bob controls "Chandra, Torch of Defiance"
    And "Chandra, Torch of Defiance" has 1 +1/+1 counter
    When Alice casts "Drain Life" with X=<x> targeting "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice has <life> life

    Examples:
      | x | life |
      | 6 | 24   |
      | 2 | 22   |

  @proves:drain-life
  Scenario: Prevented damage gains nothing
    Given Alice has "Drain Life" in hand
    And Alice controls 7 "Swamp"
    And Bob controls "Plains"
    And Bob has "Healing Salve" in hand
    When Alice casts "Drain Life" with X=5 targeting Bob
    And Bob casts "Healing Salve" choosing mode 2 targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life

  @proves:drain-life
  Scenario Outline: Damage to a permanent that is prevented gains nothing
    Given Alice has "Drain Life" in hand
    And Alice controls 6 "Swamp"
    And Bob controls "Plains", "<victim>"
    And Bob has "Healing Salve" in hand
    When Alice casts "Drain Life" with X=4 targeting "<victim>"
    And Bob casts "Healing Salve" choosing mode 2 targeting "<victim>"
    And the stack resolves
    Then Alice has 21 life

    Examples:
      | victim                     |
      | Craw Wurm                  |
      | Chandra, Torch of Defiance |

  @proves:drain-life @ruling
  Scenario: A cost reduction can come off X
    Given Alice has "Drain Life" in hand
    And Alice controls 3 "Swamp", 2 "Helm of Awakening"
    When Alice casts "Drain Life" with X=3 targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice has 23 life

  @proves:drain-life
  Scenario: Draining yourself for all your life is survived
    Given Alice has "Drain Life" in hand
    And Alice controls 7 "Swamp"
    And Alice has 3 life
    When Alice casts "Drain Life" with X=5 targeting Alice
    And the stack resolves
    Then Alice has 1 life
    And the game is not over
