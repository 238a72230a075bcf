Feature: Compiled text about where spells come from, what they gain, and what abilities cost

  @cr:107.3c
  Scenario: An X that the text defines is paid and not chosen
    Given Alice controls "Voodoo Doll", 4 "Mountain"
    And "Voodoo Doll" has 2 pin counters
    When Alice activates "Voodoo Doll" targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice controls 4 tapped lands

  Scenario: An X that comes from no exiled card can't be paid
    Given Alice controls "Prototype Portal", 4 "Mountain"
    Then Alice cannot activate "Prototype Portal" because of restriction

  @cr:701.3d
  Scenario: An Equipment is unattached to pay for the ability that it grants
    Given Alice controls "Grizzly Bears", "Heartseeker"
    And "Heartseeker" is attached to "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice activates "Grizzly Bears" targeting "Hill Giant"
    Then "Heartseeker" is not attached to "Grizzly Bears"
    And "Grizzly Bears" is 2/2
    When the stack resolves
    Then Bob has "Hill Giant" in his graveyard

  @cr:118.3
  Scenario: An Equipment that is on nothing can't pay by being unattached
    Given Alice controls "Grizzly Bears", "Sunforger", 3 "Mountain", 3 "Plains"
    And "Sunforger" is attached to "Grizzly Bears"
    And Alice's library is "Shock", "Filler"
    And Alice will answer "search" with "Shock"
    And Alice will answer "target" with Bob
    When Alice activates ability 1 of "Sunforger" paying with "Mountain", "Plains"
    And the stack resolves
    Then Bob has 18 life
    And Alice cannot activate ability 1 of "Sunforger" because of cost

  Scenario: One or more counters is at least one
    Given Alice controls "Simic Manipulator"
    And "Simic Manipulator" has 3 +1/+1 counters
    And Bob controls "Grizzly Bears", "Ornithopter"
    Then Alice cannot activate "Simic Manipulator" with X=0 targeting "Ornithopter"
    And Alice cannot activate "Simic Manipulator" with X=1 targeting "Grizzly Bears"
    When Alice activates "Simic Manipulator" with X=2 targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Simic Manipulator" has 1 +1/+1 counter

  Scenario Outline: Only a card that is played from exile is noticed
    Given Alice controls "Prosper, Tome-Bound", 3 "Mountain"
    And Alice has "Reckless Impulse" in hand
    And Alice's library is "Forest", "Ornithopter", "Filler"
    When Alice casts "Reckless Impulse"
    And the stack resolves
    Then Alice controls no "Treasure"
    When Alice <plays>
    And the stack resolves
    Then Alice controls 1 "Treasure"

    Examples:
      | plays               |
      | plays "Forest"      |
      | casts "Ornithopter" |

  Scenario: A land from a hand isn't played from exile
    Given Alice controls "Prosper, Tome-Bound"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then the stack is empty

  Scenario Outline: Only a spell from a hand counts as one that was cast from there
    Given Alice controls "Wrangler of the Damned", 5 "Mountain"
    And Alice has "Firebolt" in <zone>
    When Alice casts "Firebolt" targeting Bob
    And the stack resolves
    And the turn ends
    Then Alice controls <tokens> "Spirit"

    Examples:
      | zone          | tokens |
      | hand          | no     |
      | her graveyard | 1      |

  @cr:106.6
  Scenario: Mana for spells from a graveyard pays for no other
    Given Alice controls "Rootcoil Creeper", "Island"
    And Alice has "Think Twice" in her graveyard
    And Alice has "Divination" in hand
    Then Alice cannot cast "Divination" because of cost
    When Alice casts "Think Twice" paying with "Rootcoil Creeper", "Island"
    And the stack resolves
    Then Alice has "Think Twice" in exile

  @cr:702.88a
  Scenario: A spell that gains rebound is exiled and cast again
    Given Alice controls "Taigam, Ojutai Master", "Mountain"
    And Alice has "Shock" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice attacks with "Taigam, Ojutai Master"
    And combat ends
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice has "Shock" in exile
    When the game advances to Alice's precombat main phase
    Then Bob has 13 life

  @cr:400.7a
  Scenario: A spell that gains a way to enter has it as it enters
    Given Alice controls "Bloodlord of Vaasgoth", "Mountain", 3 "Swamp"
    And Alice has "Shock", "Vampire Nighthawk" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Vampire Nighthawk"
    And the stack resolves
    Then "Vampire Nighthawk" has 3 +1/+1 counters

  @cr:702.44a
  Scenario: A spell that gains sunburst counts the colors that paid for it
    Given Alice controls "Solar Array", "Swamp", "Forest"
    And Alice has "Alloy Myr" in hand
    When Alice taps "Solar Array" for {R}
    And Alice casts "Alloy Myr"
    And the stack resolves
    Then "Alloy Myr" has 3 +1/+1 counters

  @cr:702.15b
  Scenario: An instant that gains deathtouch and lifelink deals its damage with them
    Given Alice controls "Judith, Carnage Connoisseur", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Craw Wurm"
    And Alice will answer "mode" with 1
    When Alice casts "Shock" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in his graveyard
    And Alice has 22 life

  @cr:601.3
  Scenario Outline: A card leaves a graveyard only by the keyword that is named
    Given Alice controls 4 "Swamp", 4 "Forest", 4 "Island", 4 "Mountain", "Grizzly Bears"
    And Alice has "<card>", "Craw Wurm" in her graveyard
    When Alice casts "<card>" using its alternative cost and <way>
    And the stack resolves
    Then <result>

    Examples:
      | card                     | way                              | result                                               |
      | Tenacious Underdog       | blitz                            | Alice has 18 life                                    |
      | Detective's Phoenix      | bestow targeting "Grizzly Bears" | "Detective's Phoenix" is attached to "Grizzly Bears" |

  @cr:601.3
  Scenario: A card that can't pay for that keyword stays in the graveyard
    Given Alice controls 3 "Swamp"
    And Alice has "Tenacious Underdog" in her graveyard
    Then Alice cannot cast "Tenacious Underdog" in graveyard because of cost

  @cr:702.34a
  Scenario: A commander lowers the flashback cost and not the mana cost
    Given it is a Commander game
    And Alice has "Pia Nalaar" in the command zone
    And Alice controls 7 "Plains", "Grizzly Bears"
    And Alice has "Visions of Glory" in her graveyard
    When Alice casts "Visions of Glory"
    And the stack resolves
    Then Alice controls 1 "Human"
    And Alice controls 7 tapped lands

  Scenario: The same card costs all of its mana from a hand
    Given it is a Commander game
    And Alice has "Pia Nalaar" in the command zone
    And Alice controls 4 "Plains"
    And Alice has "Visions of Glory" in hand
    Then Alice cannot cast "Visions of Glory" because of cost

  Scenario: Each pair of one color that was spent counts once
    Given Alice controls 3 "Forest", 2 "Mountain"
    And Alice has "Clay Champion" in hand
    And Alice will answer "target" with nothing
    When Alice casts "Clay Champion" with X=1
    And the stack resolves
    Then "Clay Champion" has 3 +1/+1 counters

  @cr:702.167c
  Scenario: A back face counts the cards that crafted it
    Given Alice controls "Saheeli's Lattice", 5 "Mountain", "Colossal Dreadmaw"
    And Alice has "Raptor Companion" in her graveyard
    And Alice will answer "cost" with "Colossal Dreadmaw", "Raptor Companion"
    When Alice activates "Saheeli's Lattice"
    And the stack resolves
    Then "Mastercraft Raptor" is 9/4

  @cr:101.4
  Scenario: Each player gives up half of their own creatures
    Given Alice controls 5 "Swamp", "Grizzly Bears"
    And Alice has "Zodiark, Umbral God" in hand
    And Bob controls 5 "Hill Giant"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Zodiark, Umbral God"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Bob controls 3 "Hill Giant"

  @cr:708.2a
  Scenario: A creature that comes back face down can be turned up for its morph cost
    Given Alice controls "Ashcloud Phoenix", 7 "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Ashcloud Phoenix"
    And the stack resolves
    Then "Ashcloud Phoenix" is 2/2
    When Alice turns "Ashcloud Phoenix" face up
    And the stack resolves
    Then Bob has 18 life

  Scenario: An ability that waits for a face-down permanent to turn triggers though it is then face up
    Given Alice controls "Sumala Sentry", 9 "Forest"
    And Alice has "Woolly Loxodon" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Alice turns "Woolly Loxodon" face up
    And the stack resolves
    Then "Sumala Sentry" is 2/4
    And "Woolly Loxodon" is 7/8

  Scenario: A player looks at another's face-down creature
    Given Alice controls "Smoke Teller", 2 "Island"
    And Bob controls 3 "Forest"
    And Bob has "Woolly Loxodon" in hand
    And it is Bob's precombat main phase
    When Bob casts "Woolly Loxodon" using morph
    And the stack resolves
    And Alice activates "Smoke Teller" targeting "Woolly Loxodon"
    And the stack resolves
    Then Alice looked at "Woolly Loxodon"

  @cr:604.3a
  Scenario: A size that is granted follows what it counts
    Given Alice controls "Svogthos, the Restless Tomb", 3 "Swamp", 2 "Forest", "Mountain", "Grizzly Bears"
    And Alice has "Hill Giant" in her graveyard
    And Alice has "Shock" in hand
    When Alice activates ability 2 of "Svogthos, the Restless Tomb" paying with 3 "Swamp", 2 "Forest"
    And the stack resolves
    Then "Svogthos, the Restless Tomb" is 1/1
    When Alice casts "Shock" targeting "Grizzly Bears" paying with "Mountain"
    And the stack resolves
    Then "Svogthos, the Restless Tomb" is 2/2

  Scenario Outline: A creature knows whether it came from a graveyard
    Given Alice controls 4 "Swamp", "Yawgmoth's Agenda"
    And Alice has "Archfiend's Vessel" in <zone>
    And Alice has "Zombify" in hand
    When Alice casts <spell>
    And the stack resolves
    Then Alice controls <demons> "Demon"

    Examples:
      | zone          | spell                                    | demons |
      | hand          | "Archfiend's Vessel"                     | no     |
      | her graveyard | "Archfiend's Vessel"                     | 1      |
      | her graveyard | "Zombify" targeting "Archfiend's Vessel" | 1      |

  @cr:702.11d
  Scenario: Hexproof is told by what it is from
    Given Alice controls "Knight of Grace"
    Then "Knight of Grace" has hexproof from black
    And "Knight of Grace" does not have hexproof from white
