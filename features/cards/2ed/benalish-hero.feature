Feature: Benalish Hero

  @proves:benalish-hero @ruling @cr:702.22c
  Scenario: A band holds any number of creatures with banding and at most one without
    Given Alice controls "Benalish Hero", "Mesa Pegasus", "Grizzly Bears", "Hill Giant"
    Then Alice can attack with a band of "Benalish Hero", "Mesa Pegasus", "Grizzly Bears"
    And Alice cannot attack with a band of "Benalish Hero", "Grizzly Bears", "Hill Giant"
    And Alice cannot attack with a band of "Benalish Hero", "Mesa Pegasus", "Grizzly Bears", "Hill Giant"

  @proves:benalish-hero @ruling @cr:702.22k
  Scenario: The attacker shares out the damage of the creature that blocks the band
    Given Alice controls "Benalish Hero", "Craw Wurm"
    And Bob controls "Hill Giant"
    When Alice attacks with a band of "Benalish Hero", "Craw Wurm"
    And Bob blocks "Benalish Hero" with "Hill Giant"
    And combat ends
    Then Alice is asked "combat-damage"
    When Alice answers "combat-damage" with 3 to "Craw Wurm"
    Then "Benalish Hero" has no damage
    And "Craw Wurm" has 3 damage
    And Bob has "Hill Giant" in graveyard
    And Bob has 20 life

  @proves:benalish-hero @ruling @cr:702.22j
  Scenario: A blocker with banding lets the defender share out the attacker's damage
    Given Alice controls "Hill Giant"
    And Bob controls "Benalish Hero", "Wall of Stone"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Benalish Hero", "Wall of Stone"
    And combat ends
    And Bob answers "combat-damage" with 3 to "Wall of Stone"
    Then "Wall of Stone" has 3 damage
    And "Benalish Hero" has no damage
    And Alice was never asked "combat-damage"

  @proves:benalish-hero @cr:702.22j
  Scenario: A blocker with banding can soak up all of a trampler's damage
    Given Alice controls "War Mammoth"
    And Bob controls "Benalish Hero"
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Benalish Hero"
    And combat ends
    And Bob answers "combat-damage" with 3 to "Benalish Hero"
    Then Bob has 20 life
    And Bob has "Benalish Hero" in graveyard

  @proves:benalish-hero @ruling
  Scenario: A band attacks a planeswalker as one
    Given Alice controls "Benalish Hero", "Grizzly Bears"
    And Bob controls "Chandra, Torch of Defiance"
    When Alice attacks "Chandra, Torch of Defiance" with a band of "Benalish Hero", "Grizzly Bears"
    And combat ends
    Then "Chandra, Torch of Defiance" has 1 loyalty counter
    And Bob has 20 life

  @proves:benalish-hero @cr:702.22h
  Scenario: The band stays blocked when the member that was blocked is gone
    Given Alice controls "Benalish Hero", "Craw Wurm"
    And Bob controls "Hill Giant"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice attacks with a band of "Benalish Hero", "Craw Wurm"
    And Bob blocks "Benalish Hero" with "Hill Giant"
    And Bob casts "Lightning Bolt" targeting "Benalish Hero"
    And combat ends
    Then Bob has 20 life
    And Bob has "Hill Giant" in graveyard
    And "Craw Wurm" has 3 damage

  @proves:benalish-hero @cr:702.22e
  Scenario: A band outlasts the banding that formed it
    Given Alice controls "Benalish Hero", "Craw Wurm"
    And Bob controls "Hill Giant", 2 "Island"
    And Bob has "Ovinize" in hand
    When Alice attacks with a band of "Benalish Hero", "Craw Wurm"
    And Bob casts "Ovinize" targeting "Benalish Hero"
    And the stack resolves
    And Bob blocks "Benalish Hero" with "Hill Giant"
    Then "Craw Wurm" is blocked
    And "Benalish Hero" does not have banding

  @proves:benalish-hero @cr:702.22h
  Scenario: A creature with protection in a band is blocked through its companion
    Given Alice controls "Benalish Hero", "White Knight"
    And Bob controls "Scathe Zombies"
    When Alice attacks with a band of "Benalish Hero", "White Knight"
    And Bob blocks "Benalish Hero" with "Scathe Zombies"
    And combat ends
    Then Bob has "Scathe Zombies" in graveyard
    And Bob has 20 life
    And Alice controls "Benalish Hero"

  @proves:benalish-hero @cr:702.22h
  Scenario: A Basilisk that blocks one member destroys the whole band
    Given Alice controls "Benalish Hero", "Craw Wurm"
    And Bob controls "Thicket Basilisk"
    When Alice attacks with a band of "Benalish Hero", "Craw Wurm"
    And Bob blocks "Benalish Hero" with "Thicket Basilisk"
    And the stack resolves
    And combat ends
    And Alice answers "combat-damage" with 2 to "Craw Wurm"
    Then Alice has "Benalish Hero", "Craw Wurm" in graveyard

  @proves:benalish-hero @ruling
  Scenario: A creature that attacks a planeswalker can't join a band that attacks the player
    Given Alice controls "Benalish Hero", "Hill Giant", "Grizzly Bears"
    And Bob controls "Chandra, Torch of Defiance"
    When the game advances to Alice's beginning of combat
    And these choices are made:
      """
      P0 priority: pass
      P1 priority: pass
      P0 attackers: attack "Benalish Hero"#1 against P1
      P0 attackers: attack "Hill Giant"#2 against P1
      P0 attackers: attack "Grizzly Bears"#3 against "Chandra, Torch of Defiance"#4
      """
    Then Alice is asked "bands" with options "Benalish Hero", "Hill Giant"
