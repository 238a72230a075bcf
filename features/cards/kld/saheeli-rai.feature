@proves:saheeli-rai
Feature: Saheeli Rai

  Scenario: The first ability scries and pings the opponent
    Given Alice controls "Saheeli Rai"
    And Alice has "Forest", "Island" on top of her library
    When Alice activates ability 1 of "Saheeli Rai"
    And the stack resolves
    Then Alice is asked "scry" with options "Forest"
    When Alice answers "scry" with "Forest"
    Then Alice has "Island" on top of her library
    And Bob has 19 life
    And Alice has 20 life
    And "Saheeli Rai" has 4 loyalty counters

  Scenario: The second makes a hasty artifact copy that is exiled at the end step
    Given Alice controls "Saheeli Rai", tapped "Grizzly Bears" as "model", "Sol Ring", "Forest", "Soul Net"
    And Bob controls "Hill Giant"
    Then Alice cannot activate ability 2 of "Saheeli Rai" targeting "Hill Giant" because of target
    And Alice cannot activate ability 2 of "Saheeli Rai" targeting "Forest" because of target
    And Alice can activate ability 2 of "Saheeli Rai" targeting "Sol Ring"
    When Alice activates ability 2 of "Saheeli Rai" targeting "Grizzly Bears"
    And the stack resolves
    Then "Saheeli Rai" has 1 loyalty counter
    And Alice controls 2 "Grizzly Bears"
    And Bob controls no "Grizzly Bears"
    And "model" does not have haste
    When Alice attacks with "Grizzly Bears"
    Then Alice controls 2 tapped "Grizzly Bears"
    When the game advances to Alice's end step
    Then Alice controls 2 "Grizzly Bears"
    And Bob has 18 life
    And the stack is "Saheeli Rai"
    When the top of the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And "model" is not a token
    And "Soul Net" triggered 0 times

  @ruling
  Scenario: A copy of the token is an artifact, but has no haste and stays
    Given Alice controls "Saheeli Rai", "Grizzly Bears" as "model"
    And Alice has "Clone" as "clone", "Swords to Plowshares" in hand
    And Alice has {C}{C}{C}{W}{U} in her mana pool
    When Alice activates ability 2 of "Saheeli Rai" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Swords to Plowshares" targeting "model"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then "clone" is an artifact
    And "clone" does not have haste
    When the turn ends
    Then Alice controls 1 "Grizzly Bears"
    And "clone" is on the battlefield

  @ruling
  Scenario: A token is copied as it was made
    Given Alice controls "Saheeli Rai", "Thopter" as "model"
    And "model" has 2 +1/+1 counters
    And Alice has "Unsummon" in hand
    And Alice has {U} in her mana pool
    When Alice activates ability 2 of "Saheeli Rai" targeting "Thopter"
    And the stack resolves
    And Alice casts "Unsummon" targeting "model"
    And the stack resolves
    Then "Thopter" is 1/1
    And "Thopter" has flying
    And "Thopter" has haste

  Scenario: If the turn is ended early, the token keeps haste and goes at the opponent's end step
    Given Alice controls "Saheeli Rai", "Grizzly Bears" as "model"
    And Alice has "Unsummon", "Time Stop" in hand
    And Alice has {C}{C}{C}{C}{U}{U}{U} in her mana pool
    When Alice activates ability 2 of "Saheeli Rai" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Unsummon" targeting "model"
    And the stack resolves
    And Alice casts "Time Stop"
    And the stack resolves
    Then it is Bob's upkeep
    And "Grizzly Bears" has haste
    When the game advances to Bob's end step
    And the stack resolves
    Then Alice controls no "Grizzly Bears"

  Scenario: Doubled tokens both have haste and are both exiled
    Given Alice controls "Saheeli Rai", tapped "Grizzly Bears", "Doubling Season"
    When Alice activates ability 2 of "Saheeli Rai" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Grizzly Bears", "Grizzly Bears"
    And the turn ends
    Then Bob has 16 life
    And Alice controls 1 "Grizzly Bears"

  Scenario: The third fetches up to three differently named artifacts
    Given Alice controls "Saheeli Rai"
    And "Saheeli Rai" has 8 loyalty counters
    And Alice's library is 2 "Sol Ring", "Mox Jet", "Jayemdae Tome", "Ornithopter", "Grizzly Bears"
    And Bob has "Sky Skiff" on top of his library
    And Alice has "The Hive" in graveyard
    When Alice activates ability 3 of "Saheeli Rai"
    And the stack resolves
    Then Alice cannot answer "search" with "Sol Ring", "Sol Ring"
    And Alice cannot answer "search" with "Grizzly Bears"
    And Alice cannot answer "search" with "Sky Skiff"
    And Alice cannot answer "search" with "Sol Ring", "Mox Jet", "Jayemdae Tome", "Ornithopter"
    And Alice can answer "search" with "Sol Ring"
    When Alice answers "search" with "Sol Ring", "Mox Jet", "Jayemdae Tome"
    Then Alice controls untapped "Sol Ring", "Mox Jet", "Jayemdae Tome"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And "Saheeli Rai" has 1 loyalty counter

  @ruling
  Scenario: The artifacts enter together: triggers see the others, and replacements don't
    Given the card:
      """
      CARD Test Gate
      COST 1
      TYPE Artifact
      STATIC
        as-enters other & artifact
          tap that-object
      TRIGGERED enters(artifact)
        get-energy you, 1
      END
      """
    And Alice controls "Saheeli Rai"
    And "Saheeli Rai" has 8 loyalty counters
    And Alice's library is "Test Gate", "Ornithopter", "Sol Ring"
    When Alice activates ability 3 of "Saheeli Rai"
    And the stack resolves
    And Alice answers "search" with "Test Gate", "Ornithopter", "Sol Ring"
    Then Alice has 3 energy
    And "Ornithopter" is untapped

  Scenario: Made an artifact, she copies herself, and the legend rule keeps one
    Given Alice controls "Saheeli Rai" as "model", "Liquimetal Coating"
    When Alice activates "Liquimetal Coating" targeting "Saheeli Rai"
    And the stack resolves
    And Alice activates ability 2 of "Saheeli Rai" targeting "Saheeli Rai"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "model"
    Then Alice controls 1 "Saheeli Rai"
    And "Saheeli Rai" has 1 loyalty counter

  Scenario: The token is exiled even under another player's control
    Given Alice controls "Saheeli Rai", "Ornithopter" as "model"
    And Alice has "Unsummon" in hand
    And Bob controls 3 "Island"
    And Bob has "Dominate" in hand
    And Alice has {U} in her mana pool
    When Alice activates ability 2 of "Saheeli Rai" targeting "Ornithopter"
    And the stack resolves
    And Alice casts "Unsummon" targeting "model"
    And the stack resolves
    And Bob casts "Dominate"
    And the stack resolves
    Then Bob controls "Ornithopter"
    When the turn ends
    Then Bob controls no "Ornithopter"

  @ruling
  Scenario: The token's own trigger happens as it enters
    Given Alice controls "Saheeli Rai", "Thriving Grubs"
    When Alice activates ability 2 of "Saheeli Rai" targeting "Thriving Grubs"
    And the stack resolves
    Then Alice has 2 energy

  @ruling
  Scenario: The token enters with the counters that its text gives it
    Given Alice controls "Saheeli Rai", "Clockwork Beast" as "model"
    And Alice has "Unsummon" in hand
    And Alice has {U} in her mana pool
    When Alice activates ability 2 of "Saheeli Rai" targeting "model"
    And the stack resolves
    And Alice casts "Unsummon" targeting "model"
    And the stack resolves
    Then "Clockwork Beast" is a token
    And "Clockwork Beast" is 7/4

  @ruling
  Scenario: The token's X is zero
    Given Alice controls "Saheeli Rai"
    And Alice has "Sol Ring", "Mox Jet" in graveyard
    And Alice has "Dune Drifter" in hand
    And Alice has {C}{C}{W}{B} in her mana pool
    When Alice casts "Dune Drifter" with X=2
    And the stack resolves
    And Alice answers "target" with "Mox Jet"
    And Alice activates ability 2 of "Saheeli Rai" targeting "Dune Drifter"
    And the stack resolves
    Then Alice controls 2 "Dune Drifter"
    And Alice has "Sol Ring" in graveyard

  @ruling
  Scenario: A Clone is copied as what it copies
    Given Alice controls "Saheeli Rai"
    And Bob controls "Hill Giant"
    And Alice has "Clone" as "clone" in hand
    And Alice has {C}{C}{C}{U} in her mana pool
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice activates ability 2 of "Saheeli Rai" targeting "clone"
    And the stack resolves
    Then Alice controls 2 "Hill Giant"
    And Alice has priority

  @ruling
  Scenario: Tapping, counters, Auras and effects on the original are not copied
    Given Alice controls "Saheeli Rai", tapped "Grizzly Bears" as "model", "Holy Strength"
    And "Holy Strength" is attached to "model"
    And "model" has 1 +1/+1 counter
    And Alice has "Giant Growth", "Unsummon" in hand
    And Alice has {U}{G} in her mana pool
    When Alice casts "Giant Growth" targeting "model"
    And the stack resolves
    And Alice activates ability 2 of "Saheeli Rai" targeting "model"
    And the stack resolves
    And Alice casts "Unsummon" targeting "model"
    And the stack resolves
    Then "Grizzly Bears" is a token
    And "Grizzly Bears" is 2/2
    And "Grizzly Bears" is untapped

  @cr:603.7b
  Scenario: The exile triggers at one end step only
    Given Alice controls "Saheeli Rai", "Grizzly Bears"
    When Alice activates ability 2 of "Saheeli Rai" targeting "Grizzly Bears"
    And the turn ends
    Then Alice controls 1 "Grizzly Bears"
    When the game advances to Bob's end step
    Then the stack is empty

  @proves:saheeli-rai
  Scenario: The other player's artifact can't be copied
    Given Alice controls "Saheeli Rai", "Mox Jet"
    And Bob controls "Sol Ring"
    Then Alice can activate ability 2 of "Saheeli Rai" targeting "Mox Jet"
    And Alice cannot activate ability 2 of "Saheeli Rai" targeting "Sol Ring" because of target
