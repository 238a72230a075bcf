Feature: Sacrifice

  @proves:sacrifice @ruling
  Scenario: Exactly one creature goes as it is cast, for black mana equal to its mana value
    Given Alice has "Sacrifice" in hand
    And Alice controls "Swamp", "Craw Wurm", "Gray Ogre"
    And Bob controls "Hill Giant"
    When Alice casts "Sacrifice"
    Then Alice is asked "sacrifice" with options "Craw Wurm", "Gray Ogre"
    And Alice cannot answer "sacrifice" with "Craw Wurm", "Gray Ogre"
    When Alice answers "sacrifice" with "Craw Wurm"
    Then Alice has "Craw Wurm" in graveyard
    And the stack is "Sacrifice"
    When the stack resolves
    Then Alice has {B}{B}{B}{B}{B}{B} in her mana pool
    And Bob has no mana in his mana pool

  @proves:sacrifice @ruling
  Scenario: With no creature it can't be cast
    Given Alice has "Sacrifice" in hand
    And Alice controls "Swamp"
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Sacrifice" because of cost

  @proves:sacrifice @ruling
  Scenario: An animated land gives no mana
    Given Alice has "Sacrifice" in hand
    And Alice controls "Swamp", "Kormus Bell"
    When Alice casts "Sacrifice"
    And the stack resolves
    Then Alice has "Swamp" in graveyard
    And Alice has no mana in her mana pool

  @proves:sacrifice @ruling
  Scenario: The opponent can't kill the creature before it is paid
    Given Alice has "Sacrifice" in hand
    And Alice controls "Swamp", "Craw Wurm", "Gray Ogre"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Sacrifice"
    Then Alice is asked "sacrifice"
    And Bob cannot cast "Lightning Bolt" targeting "Gray Ogre" because of timing
    When Alice answers "sacrifice" with "Gray Ogre"
    Then Bob cannot cast "Lightning Bolt" targeting "Gray Ogre" in graveyard because of target
    And Bob can cast "Lightning Bolt" targeting "Craw Wurm"
