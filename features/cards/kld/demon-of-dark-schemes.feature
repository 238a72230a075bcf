Feature: Demon of Dark Schemes

  @proves:demon-of-dark-schemes
  Scenario: It shrinks every other creature for the turn, and each death gives one energy
    Given Alice controls 6 "Swamp"
    And Alice has "Demon of Dark Schemes" in hand
    And Alice controls "Hill Giant", "Llanowar Elves"
    And Bob controls "Craw Wurm", "Grizzly Bears"
    When Alice casts "Demon of Dark Schemes"
    And the stack resolves
    Then "Demon of Dark Schemes" is 5/5
    And "Demon of Dark Schemes" has flying
    And "Hill Giant" is 1/1
    And "Craw Wurm" is 4/2
    And Alice has "Llanowar Elves" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    And Alice has 2 energy
    And Bob has 0 energy
    When the turn ends
    Then "Craw Wurm" is 6/4

  @proves:demon-of-dark-schemes @ruling @cr:611.2c
  Scenario: Later arrivals and Vehicles crewed afterwards keep their size
    Given Alice controls 6 "Swamp"
    And Alice has "Demon of Dark Schemes" in hand
    And Alice controls "Sky Skiff"
    And Alice has "Ornithopter" in hand
    When Alice casts "Demon of Dark Schemes"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice crews "Sky Skiff" with "Demon of Dark Schemes"
    And the stack resolves
    Then "Ornithopter" is 0/2
    And "Sky Skiff" is 2/3
    And "Demon of Dark Schemes" triggered 1 time

  @proves:demon-of-dark-schemes @ruling
  Scenario: Any death gives energy, but a bounced creature or a destroyed noncreature gives none
    Given Alice controls "Demon of Dark Schemes"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice controls "Island"
    And Alice has "Unsummon" in hand
    And Alice controls 2 "Mountain"
    And Alice has "Shatter" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Torch Gauntlet"
    When Alice casts "Unsummon" targeting "Hill Giant"
    And Alice casts "Shatter" targeting "Torch Gauntlet"
    And the stack resolves
    Then Alice has 0 energy
    And Bob has 0 energy
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 energy
    And Bob has 0 energy

  @proves:demon-of-dark-schemes @ruling @cr:603.10a
  Scenario: It sees creatures that die along with it, and doesn't count itself
    Given Alice controls "Demon of Dark Schemes", "Grizzly Bears"
    And Alice controls 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  @proves:demon-of-dark-schemes @ruling @cr:107.14
  Scenario: Three mana and four energy bring back a creature card from either graveyard, tapped
    Given Alice controls "Demon of Dark Schemes", 3 "Swamp"
    And Alice has 5 energy
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Hill Giant", "Torch Gauntlet" in graveyard
    And Bob controls "Craw Wurm"
    Then Alice can activate "Demon of Dark Schemes" targeting "Grizzly Bears"
    And Alice cannot activate "Demon of Dark Schemes" targeting "Torch Gauntlet" because of target
    And Alice cannot activate "Demon of Dark Schemes" targeting "Craw Wurm" on the battlefield because of target
    When Alice activates "Demon of Dark Schemes" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls tapped "Hill Giant", 3 tapped "Swamp"
    And "Hill Giant" is owned by Bob
    And Alice has 1 energy

  @proves:demon-of-dark-schemes @ruling @cr:118.3
  Scenario: Nobody can pay more energy than they have
    Given Alice controls "Demon of Dark Schemes", 3 "Swamp"
    And Alice has 3 energy
    And Bob has 4 energy
    And Alice has "Grizzly Bears" in graveyard
    Then Alice cannot activate "Demon of Dark Schemes" because of cost

  @proves:demon-of-dark-schemes
  Scenario: Its ability needs black mana
    Given Alice controls "Demon of Dark Schemes", 3 "Mountain"
    And Alice has 4 energy
    And Alice has "Grizzly Bears" in graveyard
    Then Alice cannot activate "Demon of Dark Schemes" because of cost

  @proves:demon-of-dark-schemes @ruling
  Scenario: Energy outlasts both its source and the turn, and pays for no mana
    Given Alice controls "Demon of Dark Schemes", "Grizzly Bears"
    And Alice controls 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Alice has "Sol Ring" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice cannot cast "Sol Ring" because of cost
    When the game advances to Bob's end step
    Then Alice has 1 energy
    And Bob has 0 energy
    And Alice has no mana in her mana pool

  @proves:demon-of-dark-schemes @ruling @cr:122.1
  Scenario: Energy is a counter that other cards can add to or remove
    Given Alice controls "Demon of Dark Schemes", "Animation Module", 3 "Swamp"
    And Alice has 3 energy
    And Bob controls 2 "Plains"
    And Bob has "Suncleanser" in hand
    When Alice activates "Animation Module" targeting Alice
    And the stack resolves
    Then Alice has 4 energy
    When the game advances to Bob's precombat main phase
    And Bob casts "Suncleanser"
    And the stack resolves
    And Bob answers "mode" with 2
    Then Alice has 0 energy

  @proves:demon-of-dark-schemes
  Scenario: Tokens that die give energy too
    Given Alice controls 6 "Swamp"
    And Alice has "Demon of Dark Schemes" in hand
    And Bob controls 3 "Servo"
    When Alice casts "Demon of Dark Schemes"
    And the stack resolves
    Then Bob controls no "Servo"
    And Alice has 3 energy
    And Bob has 0 energy
