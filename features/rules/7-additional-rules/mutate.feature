Feature: Mutate and merged permanents

  @cr:702.140 @cr:702.140a
  Scenario: It targets a non-Human creature with its owner, and only for its mutate cost
    Given Alice controls "Fugitive Wizard", 5 "Plains"
    And Bob controls "Hill Giant"
    And Alice has "Majestic Auricorn" in hand
    Then Alice cannot cast "Majestic Auricorn" using mutate
    When Alice casts "Majestic Auricorn"
    And the stack resolves
    Then Alice controls 2 creatures
    And the game's invariants hold

  @cr:702.140c @cr:702.140d @cr:702.140e @cr:730.2 @cr:730.2a @cr:730.2b @cr:730.2c
  Scenario: On top it gives its characteristics, and the permanent stays the same object
    Given Alice controls tapped "Scryb Sprites", "Grizzly Bears", 3 "Plains"
    And "Scryb Sprites" has 1 +1/+1 counter
    And Alice has "Huntmaster Liger" in hand
    When Alice casts "Huntmaster Liger" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice controls 1 tapped creature
    And "Huntmaster Liger" is 4/5
    And "Huntmaster Liger" has flying
    And "Huntmaster Liger" is not summoning sick
    And "Grizzly Bears" is 3/3
    And the game's invariants hold

  @cr:702.140e @cr:730.2a
  Scenario: Below it gives only its abilities, and a copy has them all
    Given Alice controls "Scryb Sprites", 4 "Plains", 3 "Island"
    And Alice has "Cackling Counterpart", "Majestic Auricorn" in hand
    When Alice casts "Majestic Auricorn" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 2
    And Alice casts "Cackling Counterpart" targeting "Scryb Sprites"
    And the stack resolves
    Then Alice controls 2 "Scryb Sprites"
    And "Scryb Sprites" is 1/1
    And "Scryb Sprites" has vigilance
    And the game's invariants hold

  @cr:702.140b
  Scenario: Without its target it is a creature of its own
    Given Alice controls "Scryb Sprites", "Seal of Removal", 4 "Plains"
    And Alice has "Majestic Auricorn" in hand
    When Alice casts "Majestic Auricorn" using mutate targeting "Scryb Sprites"
    And Alice activates "Seal of Removal" targeting "Scryb Sprites"
    And the stack resolves
    Then Alice controls "Majestic Auricorn"
    And Alice has 20 life
    And the game's invariants hold

  @cr:730.3 @cr:730.3c
  Scenario: Each card leaves, and each is found again
    Given Alice controls "Scryb Sprites", 5 "Plains"
    And Alice has "Cloudshift", "Majestic Auricorn" in hand
    When Alice casts "Majestic Auricorn" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice casts "Cloudshift" targeting "Majestic Auricorn"
    And the stack resolves
    Then Alice controls "Majestic Auricorn", "Scryb Sprites"
    And "Majestic Auricorn" does not have flying
    And the game's invariants hold

  @cr:730.2d @cr:730.3
  Scenario: A card on top of a token is no token, until they part
    Given Alice controls "Seal of Removal", "Forest", 4 "Plains"
    And Alice has "Sprout", "Majestic Auricorn" in hand
    When Alice casts "Sprout"
    And the stack resolves
    And Alice casts "Majestic Auricorn" using mutate targeting "Saproling"
    And the stack resolves
    And Alice answers "mode" with 1
    Then "Majestic Auricorn" is not a token
    When Alice activates "Seal of Removal" targeting "Majestic Auricorn"
    And the stack resolves
    Then Alice has 1 card in hand
    And the game's invariants hold

  @cr:903.3c @cr:903.9c
  Scenario: Only the commander among them goes to the command zone
    Given it is a Commander game
    And Alice controls "Scryb Sprites", "Seal of Removal", 6 "Forest", 2 "Swamp"
    And Alice has "Nethroi, Apex of Death" in the command zone
    When Alice casts "Nethroi, Apex of Death" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 2
    Then "Scryb Sprites" is a commander
    When Alice activates "Seal of Removal" targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Nethroi, Apex of Death" in the command zone
    And Alice has "Scryb Sprites" in hand
    And the game's invariants hold
