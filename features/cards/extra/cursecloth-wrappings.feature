Feature: Cursecloth Wrappings

  @proves:cursecloth-wrappings
  Scenario: Only its controller's Zombies grow
    Given Alice controls "Cursecloth Wrappings", "Scathe Zombies", "Grizzly Bears"
    And Bob controls "Scathe Zombies"
    Then Alice's "Scathe Zombies" is 3/3
    And Bob's "Scathe Zombies" is 2/2
    And "Grizzly Bears" is 2/2

  @proves:cursecloth-wrappings
  Scenario: It taps to give one creature card of hers embalm for the turn, at that card's cost
    Given Alice controls "Cursecloth Wrappings", 4 "Mountain", 2 "Forest"
    And Alice has "Hill Giant", "Grizzly Bears", "Lightning Bolt" in graveyard
    And Bob has "Craw Wurm" in graveyard
    And Alice has "Llanowar Elves" in hand
    Then Alice cannot activate "Cursecloth Wrappings" targeting "Craw Wurm" because of target
    And Alice cannot activate "Cursecloth Wrappings" targeting "Lightning Bolt" because of target
    And Alice cannot activate "Cursecloth Wrappings" targeting "Llanowar Elves" in hand because of target
    When Alice activates "Cursecloth Wrappings" targeting "Hill Giant"
    And the stack resolves
    Then "Cursecloth Wrappings" is tapped
    And Alice can activate "Hill Giant"
    And Alice cannot activate "Grizzly Bears" in graveyard
    When the turn ends
    And the game advances to Alice's precombat main phase
    Then Alice cannot activate "Hill Giant"

  @proves:cursecloth-wrappings @ruling
  Scenario: The card is exiled at once, and its token is a white Zombie with no mana cost
    Given Alice controls "Cursecloth Wrappings", 5 "Mountain"
    And Alice has "Hill Giant" in graveyard
    And Bob controls "Swamp"
    And Bob has "Disembowel" in hand
    When Alice activates "Cursecloth Wrappings" targeting "Hill Giant"
    And the stack resolves
    And Alice activates "Hill Giant"
    Then Alice has "Hill Giant" in exile
    And Alice controls 4 tapped "Mountain"
    When the stack resolves
    Then "Hill Giant" is a white Zombie Giant
    And "Hill Giant" is not red
    And "Hill Giant" is 4/4
    And Bob can cast "Disembowel" with X=0 targeting "Hill Giant"

  @proves:cursecloth-wrappings @ruling
  Scenario: The token has the card's arrival trigger, and a copy of it is a white Zombie too
    Given Alice controls "Cursecloth Wrappings", 3 "Mountain", 3 "Island"
    And Alice has "Filigree Familiar" in graveyard
    And Alice has "Cackling Counterpart" in hand
    When Alice activates "Cursecloth Wrappings" targeting "Filigree Familiar"
    And the stack resolves
    And Alice activates "Filigree Familiar"
    And the stack resolves
    Then Alice has 22 life
    When Alice casts "Cackling Counterpart" targeting "Filigree Familiar"
    And the stack resolves
    Then Alice controls 2 "Filigree Familiar"
    And Alice has 24 life

  @proves:cursecloth-wrappings @ruling
  Scenario: The token copies the printed card, not what the creature had been
    Given Alice controls "Cursecloth Wrappings", 2 "Forest", "Grizzly Bears", 2 "Plains", "Swamp"
    And "Grizzly Bears" has 2 +1/+1 counters
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates "Cursecloth Wrappings" targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
