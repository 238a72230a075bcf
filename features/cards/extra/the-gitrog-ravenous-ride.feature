Feature: The Gitrog, Ravenous Ride

  @proves:the-gitrog-ravenous-ride @ruling
  Scenario: The sacrificed rider's last power says how many cards and lands, whatever land she has played
    Given Alice controls "The Gitrog, Ravenous Ride", "Grizzly Bears", "Llanowar Elves", "Hill Giant"
    And "Grizzly Bears" has 1 +1/+0 counter
    And Alice has "Forest", "Island", "Swamp", "Plains", "Ornithopter" in hand
    And Alice has "Tundra" in graveyard
    And Bob has "Mountain" in hand
    And Alice has played 1 land this turn
    When Alice saddles "The Gitrog, Ravenous Ride" with "Grizzly Bears", "Llanowar Elves"
    And the stack resolves
    And Alice attacks with "The Gitrog, Ravenous Ride"
    And combat ends
    And Alice answers "may" with yes
    Then Alice is asked "sacrifice" with options "Grizzly Bears", "Llanowar Elves"
    When Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice is asked "choose" with options "Forest", "Island", "Swamp", "Plains"
    And Alice cannot answer "choose" with "Forest", "Island", "Swamp", "Plains"
    And Alice can answer "choose" with "Forest", "Island", "Swamp"
    And Alice can answer "choose" with nothing
    When Alice answers "choose" with "Forest", "Island", "Swamp"
    Then Alice controls tapped "Forest", tapped "Island", tapped "Swamp", "Llanowar Elves"
    And Alice has 3 "Filler" in hand
    And Bob has 1 card in hand

  @proves:the-gitrog-ravenous-ride
  Scenario: A rider that the opponent has taken is not sacrificed
    Given Alice controls "The Gitrog, Ravenous Ride", "Grizzly Bears", "Llanowar Elves"
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice saddles "The Gitrog, Ravenous Ride" with "Grizzly Bears", "Llanowar Elves"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "The Gitrog, Ravenous Ride"
    And combat ends
    And Alice answers "may" with yes
    Then Bob controls "Grizzly Bears"
    And Alice has "Llanowar Elves" in graveyard
    And Alice has 1 card in hand

  @proves:the-gitrog-ravenous-ride
  Scenario: Combat damage that is turned back on its own controller counts
    Given the card:
      """
      CARD Test Mirror
      COST 1
      TYPE Enchantment
      STATIC
        redirect dealt-damage(you), opponent
      END
      """
    And Alice controls "The Gitrog, Ravenous Ride"
    And Bob controls "Test Mirror"
    When Alice attacks with "The Gitrog, Ravenous Ride"
    And combat ends
    Then Alice has 14 life
    And "The Gitrog, Ravenous Ride" triggered 1 time

  @proves:the-gitrog-ravenous-ride
  Scenario: She may keep the rider
    Given Alice controls "The Gitrog, Ravenous Ride", "Llanowar Elves"
    When Alice saddles "The Gitrog, Ravenous Ride" with "Llanowar Elves"
    And the stack resolves
    And Alice attacks with "The Gitrog, Ravenous Ride"
    And combat ends
    And Alice answers "may" with no
    Then Alice controls "Llanowar Elves"
    And Alice has 0 cards in hand

  @proves:the-gitrog-ravenous-ride @ruling
  Scenario: It attacks unsaddled, at once and with trample, and then has no rider to sacrifice
    Given Alice controls "The Gitrog, Ravenous Ride", "Grizzly Bears", "Ornithopter"
    And "The Gitrog, Ravenous Ride" is summoning sick
    Then "The Gitrog, Ravenous Ride" has trample
    And Alice cannot saddle "The Gitrog, Ravenous Ride" with "Ornithopter" because of cost
    When Alice attacks with "The Gitrog, Ravenous Ride"
    And combat ends
    Then Bob has 14 life
    And Alice controls "Grizzly Bears"
    And Alice was never asked "may"

  @proves:the-gitrog-ravenous-ride
  Scenario: A creature that saddled another Mount, or did so on an earlier turn, is no rider
    Given Alice controls "The Gitrog, Ravenous Ride", "Grizzly Bears", "Hill Giant", "Gilded Ghoda"
    When Alice saddles "The Gitrog, Ravenous Ride" with "Hill Giant"
    And the turn ends
    And the game advances to Alice's precombat main phase
    And Alice saddles "Gilded Ghoda" with "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "The Gitrog, Ravenous Ride"
    And combat ends
    Then Alice was never asked "may"

  @proves:the-gitrog-ravenous-ride
  Scenario: Damage to a creature, damage outside combat and another creature's damage trigger nothing
    Given the card:
      """
      CARD Test Backfire
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        damage $creature, 1, you
      END
      """
    And Alice controls "The Gitrog, Ravenous Ride", "Grizzly Bears"
    And Alice has "Test Backfire" in hand
    And Bob controls "Wall of Stone"
    When Alice casts "Test Backfire" targeting "The Gitrog, Ravenous Ride"
    And the stack resolves
    And Alice attacks with "The Gitrog, Ravenous Ride", "Grizzly Bears"
    And Bob blocks "The Gitrog, Ravenous Ride" with "Wall of Stone"
    And combat ends
    Then "The Gitrog, Ravenous Ride" triggered 0 times

  @proves:the-gitrog-ravenous-ride @ruling @cr:702.171a
  Scenario: Saddling is done as a sorcery, with other creatures, and can be repeated
    Given it is Alice's upkeep
    And Alice controls "The Gitrog, Ravenous Ride", "Grizzly Bears", "Llanowar Elves"
    Then Alice cannot saddle "The Gitrog, Ravenous Ride" with "Grizzly Bears" because of timing
    When the game advances to Alice's precombat main phase
    And Alice saddles "The Gitrog, Ravenous Ride" with "Grizzly Bears"
    And the stack resolves
    Then Alice can saddle "The Gitrog, Ravenous Ride" with "Llanowar Elves"
    And Alice cannot saddle "The Gitrog, Ravenous Ride" with "The Gitrog, Ravenous Ride"

  @proves:the-gitrog-ravenous-ride @ruling @cr:702.171b
  Scenario: Being saddled outlasts its abilities, is not copied, and ends with the turn
    Given the card:
      """
      CARD Test Twin
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        create-copy you, $creature
      END
      """
    And the card:
      """
      CARD Test Survey
      COST 0
      TYPE Instant
      SPELL
        gain-life you, count(saddled)
      END
      """
    And Alice controls "The Gitrog, Ravenous Ride", "Grizzly Bears", 2 "Island"
    And Alice has "Ovinize", 2 "Test Survey" in hand
    And Bob has "Test Twin" in hand
    When Alice saddles "The Gitrog, Ravenous Ride" with "Grizzly Bears"
    And the stack resolves
    And Alice casts "Ovinize" targeting "The Gitrog, Ravenous Ride"
    And the stack resolves
    And Bob casts "Test Twin" targeting "The Gitrog, Ravenous Ride"
    And the stack resolves
    And Alice casts "Test Survey"
    And the stack resolves
    Then Alice has 21 life
    When the turn ends
    And Alice casts "Test Survey"
    And the stack resolves
    Then Alice has 21 life

  @proves:the-gitrog-ravenous-ride
  Scenario: A rider that is no longer a creature can't be sacrificed
    Given Alice controls "The Gitrog, Ravenous Ride", "Llanowar Elves", "Plains"
    And Alice has "Swift Reconfiguration" in hand
    When Alice saddles "The Gitrog, Ravenous Ride" with "Llanowar Elves"
    And the stack resolves
    And Alice casts "Swift Reconfiguration" targeting "Llanowar Elves"
    And the stack resolves
    And Alice attacks with "The Gitrog, Ravenous Ride"
    And combat ends
    Then Alice was never asked "may"
