@proves:metallurgic-summonings
Feature: Metallurgic Summonings

  @ruling
  Scenario: The Construct arrives before the spell resolves, as large as its mana value
    Given Alice controls "Metallurgic Summonings"
    And Alice has "Inspired Charge" in hand
    And Alice has {C}{C}{W}{W} in her mana pool
    When Alice casts "Inspired Charge"
    And the top of the stack resolves
    Then the stack is "Inspired Charge"
    And Alice controls 1 "Construct"
    And Bob controls no "Construct"
    And "Construct" is 4/4
    And "Construct" is a colorless artifact creature

  @ruling
  Scenario: X counts, even after the spell is countered
    Given Alice controls "Metallurgic Summonings"
    And Alice has "Disintegrate" in hand
    And Bob has "Counterspell" in hand
    And Alice has {C}{C}{R} in her mana pool
    And Bob has {U}{U} in his mana pool
    When Alice casts "Disintegrate" with X=2 targeting Bob
    And Bob casts "Counterspell" targeting "Disintegrate"
    And the stack resolves
    Then Alice controls 1 "Construct"
    And "Construct" is 3/3
    And Bob has 20 life

  Scenario: A creature spell makes nothing
    Given Alice controls "Metallurgic Summonings"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Metallurgic Summonings" triggered 0 times

  Scenario: With six artifacts, exiling it returns her instants and sorceries
    Given Alice controls "Metallurgic Summonings", 6 "Servo"
    And Alice has "Lightning Bolt", "Fumigate", "Grizzly Bears" in graveyard
    And Bob has "Terror" in graveyard
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    When Alice activates "Metallurgic Summonings"
    Then Alice has "Metallurgic Summonings" in exile
    And Alice has no mana in her mana pool
    And the stack is "Metallurgic Summonings"
    When the stack resolves
    Then Alice has "Lightning Bolt", "Fumigate" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Terror" in graveyard

  Scenario: Five artifacts of her own are too few
    Given Alice controls "Metallurgic Summonings", 5 "Servo"
    And Bob controls "Jayemdae Tome"
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    Then Alice cannot activate "Metallurgic Summonings"

  Scenario: Two of the mana must be blue
    Given Alice controls "Metallurgic Summonings", 6 "Servo"
    And Alice has {W}{U}{B}{R}{G} in her mana pool
    Then Alice cannot activate "Metallurgic Summonings" because of cost

  @ruling
  Scenario: The artifacts are not counted again on resolution
    Given Alice controls "Metallurgic Summonings", 7 "Servo"
    And Alice has "Lightning Bolt" in graveyard
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    And Bob has "Make Obsolete" in hand
    And Bob has {C}{C}{B} in his mana pool
    When Alice activates "Metallurgic Summonings"
    And Bob casts "Make Obsolete"
    And the stack resolves
    Then Alice controls no "Servo"
    And Alice has "Lightning Bolt" in hand

  Scenario: A spell cast for free makes a Construct of its printed cost
    Given Alice controls "Metallurgic Summonings"
    And Alice has "Fog" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 1 "Construct"
    And "Construct" is 1/1

  Scenario: Half of a split card counts alone
    Given Alice controls "Metallurgic Summonings"
    And Alice has "Fire // Ice" in hand
    And Alice has {C}{U} in her mana pool
    When Alice casts "Ice" targeting "Metallurgic Summonings"
    And the stack resolves
    Then "Construct" is 2/2

  @proves:metallurgic-summonings
  Scenario: The other player's sorcery stays in his graveyard
    Given Alice controls "Metallurgic Summonings", 5 "Island", 6 "Glasses of Urza"
    And Alice has "Armageddon" in graveyard
    And Bob has "Sinkhole" in graveyard
    When Alice activates "Metallurgic Summonings"
    And the stack resolves
    Then Alice has "Armageddon" in hand
    And Bob has "Sinkhole" in graveyard
