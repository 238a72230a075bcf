Feature: Disintegrate

  @proves:disintegrate
  Scenario: It deals X to a player
    Given Alice has "Disintegrate" in hand
    And Alice controls 4 "Mountain"
    Then Alice cannot cast "Disintegrate" with X=1 targeting "Mountain" because of target
    When Alice casts "Disintegrate" with X=3 targeting Bob
    And the stack resolves
    Then Bob has 17 life

  @proves:disintegrate @ruling
  Scenario: The creature can't regenerate, and is exiled without dying
    Given Alice has "Disintegrate" in hand
    And Alice controls 3 "Mountain", "Soul Net"
    And Bob controls "Uthden Troll", "Mountain"
    When Alice casts "Disintegrate" with X=2 targeting "Uthden Troll"
    And Bob activates "Uthden Troll"
    And the stack resolves
    Then Bob has "Uthden Troll" in exile
    And "Soul Net" triggered 0 times

  @proves:disintegrate @cr:701.19c
  Scenario: A regeneration shield is not among the replacements on offer
    Given Alice has "Disintegrate" in hand
    And Alice controls 3 "Mountain", "Rest in Peace"
    And Bob controls "Uthden Troll", "Mountain"
    When Alice casts "Disintegrate" with X=2 targeting "Uthden Troll"
    And Bob activates "Uthden Troll"
    And the stack resolves
    Then Bob is asked "replacement" with options "Disintegrate", "Rest in Peace"

  @proves:disintegrate @ruling
  Scenario: The riders hold even if the damage is prevented
    Given Alice has "Disintegrate", "Lightning Bolt" in hand
    And Alice controls 3 "Mountain"
    And Bob controls "Uthden Troll", "Mountain", "Samite Healer"
    When Alice casts "Disintegrate" with X=1 targeting "Uthden Troll"
    And Bob activates "Samite Healer" targeting "Uthden Troll"
    And Bob activates "Uthden Troll"
    And the stack resolves
    Then "Uthden Troll" has 0 damage
    When Alice casts "Lightning Bolt" targeting "Uthden Troll"
    And the stack resolves
    Then Bob has "Uthden Troll" in exile

  @proves:disintegrate @ruling
  Scenario: Redirected damage doesn't take the riders along
    Given Alice has "Disintegrate" in hand
    And Alice controls 3 "Mountain"
    And Bob controls "Hill Giant", "Palisade Giant"
    And "Palisade Giant" has 5 damage
    When Alice casts "Disintegrate" with X=2 targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Palisade Giant" in graveyard
    And "Hill Giant" has 0 damage

  @proves:disintegrate
  Scenario: Next turn the creature regenerates and dies as usual
    Given Alice has "Disintegrate", 2 "Lightning Bolt" in hand
    And Alice controls 4 "Mountain"
    And Bob controls "Uthden Troll", "Mountain"
    When Alice casts "Disintegrate" with X=1 targeting "Uthden Troll"
    And the stack resolves
    And the turn ends
    And Bob activates "Uthden Troll"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Uthden Troll"
    And the stack resolves
    Then "Uthden Troll" is tapped
    When Alice casts "Lightning Bolt" targeting "Uthden Troll"
    And the stack resolves
    Then Bob has "Uthden Troll" in graveyard

  @proves:disintegrate
  Scenario: A planeswalker goes to the graveyard
    Given Alice has "Disintegrate" in hand
    And Alice controls 5 "Mountain"
    And Bob controls "Chandra, Torch of Defiance"
    When Alice casts "Disintegrate" with X=4 targeting "Chandra, Torch of Defiance"
    And the stack resolves
    Then Bob has "Chandra, Torch of Defiance" in graveyard

  @proves:disintegrate
  Scenario: The creature can still be returned to hand
    Given Alice has "Disintegrate", "Unsummon" in hand
    And Alice controls 2 "Volcanic Island"
    And Bob controls "Hill Giant"
    When Alice casts "Disintegrate" with X=0 targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in hand

  @proves:disintegrate
  Scenario: Only the target is affected
    Given Alice has "Disintegrate" in hand
    And Alice has {R}{R}{R} in her mana pool
    And Bob controls "Craw Wurm", "Hill Giant"
    When Alice casts "Disintegrate" with X=2 targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 2 damage
    And "Hill Giant" has no damage
    And Bob has 20 life
