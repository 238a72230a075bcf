Feature: Fireball

  @proves:fireball
  Scenario: One target takes all of X at no extra cost
    Given Alice has "Fireball" in hand
    And Alice controls 5 "Mountain"
    Then Alice cannot cast "Fireball" with X=1 targeting "Mountain" because of target
    When Alice casts "Fireball" with X=3 targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice controls 1 untapped "Mountain"

  @proves:fireball @ruling
  Scenario: Each further target costs one more, and shares are rounded down
    Given Alice has "Fireball" in hand
    And Alice controls 9 "Mountain"
    And Bob controls "Hill Giant", "Gray Ogre"
    When Alice casts "Fireball" with X=5 targeting "Hill Giant", "Gray Ogre", Bob
    And the stack resolves
    Then Alice controls 1 untapped "Mountain"
    And "Hill Giant" has 1 damage
    And "Gray Ogre" has 1 damage
    And Bob has 19 life

  @proves:fireball @ruling
  Scenario: The extra cost isn't part of its mana value
    Given Alice has "Fireball" in hand
    And Alice controls 4 "Mountain"
    And Bob controls 4 "Island"
    And Bob has "Spell Blast" in hand
    When Alice casts "Fireball" with X=2 targeting Alice, Bob
    And Bob casts "Spell Blast" with X=3 targeting "Fireball"
    And the stack resolves
    Then Bob has 20 life
    And Alice has "Fireball" in graveyard

  @proves:fireball @ruling
  Scenario: Only targets that are still legal share the damage
    Given Alice has "Fireball" in hand
    And Alice controls 6 "Mountain"
    And Bob controls "Hill Giant", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Fireball" with X=4 targeting "Hill Giant", Bob
    And Bob casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then Bob has 16 life

  @proves:fireball @ruling
  Scenario: With more targets than X nothing is damaged
    Given Alice has "Fireball" in hand
    And Alice controls 3 "Mountain"
    And Bob controls "Hill Giant"
    When Alice casts "Fireball" with X=1 targeting "Hill Giant", Bob
    And the stack resolves
    Then Bob has 20 life
    And "Hill Giant" has 0 damage

  @proves:fireball @ruling
  Scenario: With no targets it costs just X and does nothing
    Given Alice has "Fireball" in hand
    And Alice controls 4 "Mountain"
    When Alice casts "Fireball" with X=2
    And Alice answers "target" with nothing
    And the stack resolves
    Then Alice has "Fireball" in graveyard
    And Bob has 20 life
    And Alice controls 1 untapped "Mountain"

  @proves:fireball
  Scenario: It doesn't tax other spells
    Given Alice has "Fireball", "Chandra's Pyrohelix" in hand
    And Alice controls 4 "Mountain"
    And Alice will answer "divide" with 1 to Alice, 1 to Bob
    When Alice casts "Fireball" with X=0 targeting Bob
    And Alice casts "Chandra's Pyrohelix" targeting Alice, Bob
    And the stack resolves
    Then Alice controls 1 untapped "Mountain"

  @proves:fireball
  Scenario: Only the target is affected
    Given Alice has "Fireball" in hand
    And Alice has {R}{R}{R} in her mana pool
    And Bob controls "Craw Wurm", "Hill Giant"
    When Alice casts "Fireball" with X=2 targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 2 damage
    And "Hill Giant" has no damage
    And Bob has 20 life
