Feature: Fling

  @proves:fling @ruling
  Scenario: Exactly one creature is sacrificed before anyone can respond
    Given Alice controls 2 "Mountain", "Craw Wurm", "Grizzly Bears"
    And Alice has "Fling" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Fling" targeting "Mountain" because of target
    When Alice casts "Fling" targeting Bob
    Then Alice is asked "sacrifice" with options "Craw Wurm", "Grizzly Bears"
    And Alice cannot answer "sacrifice" with "Craw Wurm", "Grizzly Bears"
    When Alice answers "sacrifice" with "Craw Wurm"
    Then Alice has "Craw Wurm" in graveyard
    And the stack is "Fling"
    When the stack resolves
    Then Bob has 14 life
    And Alice has 20 life

  @proves:fling @ruling
  Scenario: It can't be cast with no creature
    Given Alice controls 2 "Mountain"
    And Alice has "Fling" in hand
    Then Alice cannot cast "Fling" because of cost

  @proves:fling @ruling
  Scenario: The damage is the power that the creature last had
    Given Alice controls 2 "Mountain", "Grizzly Bears"
    And "Grizzly Bears" has 2 +1/+1 counters
    And Alice has "Fling" in hand
    And Bob controls "Wishcoin Crab"
    When Alice casts "Fling" targeting "Wishcoin Crab"
    And the stack resolves
    Then "Wishcoin Crab" has 4 damage

  @proves:fling @ruling
  Scenario: The opponent can't kill the creature before it is paid
    Given Alice has "Fling" in hand
    And Alice controls 2 "Mountain", "Craw Wurm", "Gray Ogre"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Fling" targeting Bob
    Then Alice is asked "sacrifice"
    And Bob cannot cast "Lightning Bolt" targeting "Gray Ogre" because of timing
    When Alice answers "sacrifice" with "Gray Ogre"
    Then Bob cannot cast "Lightning Bolt" targeting "Gray Ogre" in graveyard because of target
    And Bob can cast "Lightning Bolt" targeting "Craw Wurm"

  @proves:fling
  Scenario: The spell deals the damage, not the creature
    Given Alice controls 2 "Mountain", "Craw Wurm", "Plains"
    And Alice has "Fling", "Ethereal Haze" in hand
    When Alice casts "Ethereal Haze"
    And the stack resolves
    And Alice casts "Fling" targeting Bob
    And the stack resolves
    Then Bob has 14 life
