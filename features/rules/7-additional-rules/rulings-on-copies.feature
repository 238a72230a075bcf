Feature: Corners of copying, on printed cards

  @cr:707.10
  Scenario: A copy of Fling uses the creature that was sacrificed for the original
    Given Alice controls "Craw Wurm"
    And Alice controls "Wastes", "Mountain", 2 "Island"
    And Alice has "Fling", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Fling" targeting Bob
    And Alice casts "Twincast" targeting "Fling"
    And the stack resolves
    Then Bob has 8 life

  @cr:707.10
  Scenario: A copy of a spell keeps its division
    Given Bob controls "Craw Wurm", "Hill Giant"
    And Alice controls 2 "Wastes", "Mountain", 2 "Island"
    And Alice has "Arc Lightning", "Twincast" in hand
    And Alice will answer "divide" with 1 to "Craw Wurm", 2 to Bob
    And Alice will answer "may" with no
    When Alice casts "Arc Lightning" targeting "Craw Wurm", Bob
    And Alice casts "Twincast" targeting "Arc Lightning"
    And the stack resolves
    Then "Craw Wurm" has 2 damage
    And Bob has 16 life

  @cr:715.3d
  Scenario: A copy of an Adventure isn't left in exile to be cast
    Given Alice controls "Wastes", "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    And Bob controls 2 "Island"
    And Bob has "Twincast" in hand
    And Bob will answer "may" with no
    When Alice casts "Stomp" targeting Bob
    And Bob casts "Twincast" targeting "Stomp"
    And the stack resolves
    Then Alice has 1 card in exile
    And Bob has 0 cards in exile
    And Bob has 16 life

  @cr:720.3d
  Scenario: A copy of an Omen shuffles its controller's library and adds no card
    Given Alice controls "Grizzly Bears"
    And Alice controls "Wastes", "Plains"
    And Alice has "Purging Stormbrood" in hand
    And Bob controls 2 "Island"
    And Bob has "Twincast" in hand
    And Bob will answer "may" with no
    When Alice casts "Absorb Essence" targeting "Grizzly Bears"
    And Bob casts "Twincast" targeting "Absorb Essence"
    And the stack resolves
    Then Bob has 20 cards in library
    And Alice has 21 cards in library
    And "Grizzly Bears" is 6/6
    And Bob's library was shuffled

  @cr:707.10
  Scenario: A copy of a fused spell has both halves
    Given Bob controls "Sol Ring", "Mind Stone", "Glorious Anthem", "Bad Moon"
    And Alice controls "Wastes", "Mountain", "Plains", 2 "Island"
    And Alice has "Wear // Tear", "Twincast" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with "Mind Stone"
    And Alice will answer "target" with "Bad Moon"
    When Alice casts "Wear // Tear" using fuse targeting "Sol Ring", "Glorious Anthem"
    And Alice casts "Twincast" targeting "Wear // Tear"
    And the stack resolves
    Then Bob has 4 cards in graveyard

  Scenario: A copy of a spell with buyback returns no card
    Given Alice controls 5 "Wastes", "Island"
    And Alice has "Whispers of the Muse" in hand
    And Bob controls 2 "Island"
    And Bob has "Twincast" in hand
    When Alice casts "Whispers of the Muse" using buyback
    And Bob casts "Twincast" targeting "Whispers of the Muse"
    And the stack resolves
    Then Bob has 1 card in hand
    And Alice has 2 cards in hand

  Scenario: A copy of a spell with entwine has every mode
    Given Alice controls 6 "Wastes", 3 "Swamp", 2 "Island"
    And Alice has "Promise of Power", "Twincast" in hand
    When Alice casts "Promise of Power" using entwine
    And Alice casts "Twincast" targeting "Promise of Power"
    And the stack resolves
    Then Alice has 10 life
    And Alice controls 2 "Demon"

  @cr:702.103c
  Scenario: A copy of a bestowed spell is a token Aura, and then a creature
    Given Alice controls "Grizzly Bears", "Lithoform Engine"
    And Alice controls 5 "Wastes", "Mountain"
    And Alice has "Nyxborn Rollicker" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
    And Alice activates ability 3 of "Lithoform Engine" targeting "Nyxborn Rollicker"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    When Bob casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 2 creatures

  @cr:707.10
  Scenario: A copy of a permanent spell with X enters with that many counters
    Given Alice controls "Lithoform Engine"
    And Alice controls 7 "Wastes"
    And Alice has "Endless One" in hand
    When Alice casts "Endless One" with X=3
    And Alice activates ability 3 of "Lithoform Engine" targeting "Endless One"
    And the stack resolves
    Then Alice controls 2 "Endless One"
    And "Endless One" is 3/3

  @cr:707.10
  Scenario: A copy of an evoked spell is sacrificed too
    Given Alice controls "Lithoform Engine"
    And Alice controls 6 "Wastes", "Island"
    And Alice has "Mulldrifter" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "order-triggers" with any order
    When Alice casts "Mulldrifter" using evoke
    And Alice activates ability 3 of "Lithoform Engine" targeting "Mulldrifter"
    And the stack resolves
    Then Alice does not control "Mulldrifter"
    And Alice has 4 cards in hand

  @cr:707.10
  Scenario: A copy of a dashed spell has haste and is returned
    Given Alice controls "Lithoform Engine"
    And Alice controls 5 "Wastes", "Mountain"
    And Alice has "Mardu Scout" in hand
    When Alice casts "Mardu Scout" using dash
    And Alice activates ability 3 of "Lithoform Engine" targeting "Mardu Scout"
    And the stack resolves
    Then the copy of "Mardu Scout" has haste
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice does not control "Mardu Scout"
    And Alice has 1 card in hand

  @cr:707.2
  Scenario: A copy of a face-down spell is a face-up token without abilities
    Given Alice controls "Lithoform Engine"
    And Alice controls 7 "Wastes"
    And Alice has "Woolly Loxodon" in hand
    When Alice casts "Woolly Loxodon" using morph
    And Alice activates ability 3 of "Lithoform Engine" targeting "Woolly Loxodon"
    And the stack resolves
    Then Alice controls 2 creatures
    And Alice controls 1 face down creature

  @cr:707.10g
  Scenario: A copy of a disturbed spell is a token with its back face up
    Given Alice controls "Lithoform Engine"
    And Alice has "Baithook Angler" in graveyard
    And Alice controls 5 "Wastes", "Island"
    When Alice casts "Hook-Haunt Drifter" using disturb
    And Alice activates ability 3 of "Lithoform Engine" targeting "Hook-Haunt Drifter"
    And the stack resolves
    Then Alice controls 2 "Hook-Haunt Drifter"
    And "Hook-Haunt Drifter" is transformed

  @cr:702.140c
  Scenario: A copy of a mutating spell merges too
    Given Alice controls "Lithoform Engine", "Grizzly Bears"
    And Alice controls 6 "Wastes", "Plains"
    And Alice has "Vulpikeet" in hand
    And Alice will answer "mode" with 2
    And Alice will answer "mode" with 2
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And Alice activates ability 3 of "Lithoform Engine" targeting "Vulpikeet"
    And the stack resolves
    Then "Grizzly Bears" has 3 +1/+1 counters

  @cr:702.44b
  Scenario: A copy of a spell with sunburst gets no counters
    Given Alice controls "Lithoform Engine"
    And Alice controls 4 "Wastes", "Plains", "Forest"
    And Alice has "Pentad Prism" in hand
    When Alice casts "Pentad Prism"
    And Alice activates ability 3 of "Lithoform Engine" targeting "Pentad Prism"
    And the stack resolves
    Then the copy of "Pentad Prism" has no counters

  @cr:712.8e
  Scenario: A Clone of a transformed permanent has no mana value and can't turn back
    Given Bob controls "Insectile Aberration"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    When Alice casts "Clone"
    And the stack resolves
    Then Alice's "Insectile Aberration" has mana value 0
    And Bob's "Insectile Aberration" has mana value 1

  @cr:707.8a
  Scenario: A token copy of a transformed permanent has the same face up, and no mana value
    Given Alice controls "Insectile Aberration"
    And Alice controls "Wastes", 2 "Island"
    And Alice has "Cackling Counterpart" in hand
    When Alice casts "Cackling Counterpart" targeting "Insectile Aberration"
    And the stack resolves
    Then the copy of "Insectile Aberration" is transformed
    And the copy of "Insectile Aberration" has mana value 0

  @cr:730.2a
  Scenario: A Clone of a mutated creature has all its abilities, and has never mutated
    Given Alice controls "Grizzly Bears"
    And Alice controls 5 "Wastes", "Plains", "Island"
    And Alice has "Vulpikeet", "Clone" in hand
    And Alice will answer "mode" with 2
    And Alice will answer "may" with yes
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then the copy of "Grizzly Bears" has flying
    And the copy of "Grizzly Bears" is 2/2

  Scenario: A Clone of a creature with X in its cost enters without counters
    Given Bob controls "Endless One"
    And "Endless One" has 2 +1/+1 counters
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    When Alice casts "Clone"
    And the stack resolves
    Then Alice has "Clone" in graveyard

  @cr:707.9a
  Scenario: A Clone of a Phantasmal Image is an Illusion that dies when targeted
    Given Alice controls "Grizzly Bears"
    And Alice controls 4 "Wastes", 2 "Island"
    And Alice has "Phantasmal Image", "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "choose" with the copy of "Grizzly Bears"
    When Alice casts "Phantasmal Image"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then Alice controls 2 Illusions

  @cr:603.10a
  Scenario: A Clone that dies triggers what it had copied
    Given Bob controls "Doomed Traveler"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with yes
    When Alice casts "Clone"
    And the stack resolves
    And Bob casts "Shock" targeting Alice's "Doomed Traveler"
    And the stack resolves
    Then Alice controls "Spirit"

  Scenario: A Clone's copied trigger finds the card in the graveyard
    Given Bob controls "Endless Cockroaches"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with yes
    When Alice casts "Clone"
    And the stack resolves
    And Bob casts "Shock" targeting Alice's "Endless Cockroaches"
    And the stack resolves
    Then Alice has "Clone" in hand

  @cr:707.6
  Scenario: A Clone makes the choice of what it copies for itself
    Given Bob controls "Voice of All"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Bob will answer "color" with red
    And Alice will answer "may" with yes
    And Alice will answer "color" with black
    When Alice casts "Clone"
    And the stack resolves
    Then Alice's "Voice of All" has protection from black

  Scenario: A Clone of an animated Gideon enters with loyalty, and is no creature
    Given Alice controls "Gideon, Ally of Zendikar" as "old"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with the copy of "Gideon, Ally of Zendikar"
    When Alice activates ability 1 of "old"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then "Gideon, Ally of Zendikar" has 4 loyalty
    And "Gideon, Ally of Zendikar" is not a creature

  @cr:707.9b
  Scenario: Populating an embalmed token keeps its exceptions
    Given Alice has "Sacred Cat" in graveyard
    And Alice controls 2 "Plains"
    And Alice has "Wake the Reflections" in hand
    When Alice uses embalm of "Sacred Cat"
    And the stack resolves
    And Alice casts "Wake the Reflections"
    And the stack resolves
    Then Alice controls 2 Zombies

  @cr:707.9a
  Scenario: Kiki-Jiki's token passes its haste on to a Clone, but not its sacrifice
    Given Alice controls "Kiki-Jiki, Mirror Breaker", "Grizzly Bears"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with the copy of "Grizzly Bears"
    When Alice activates "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 2 "Grizzly Bears"
    And the copy of "Grizzly Bears" has haste

  Scenario: Kiki-Jiki's doubled tokens are both sacrificed
    Given Alice controls "Kiki-Jiki, Mirror Breaker", "Grizzly Bears", "Parallel Lives"
    When Alice activates "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 3 "Grizzly Bears"
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"

  @cr:701.21a
  Scenario: A stolen token isn't sacrificed by the player who made it
    Given Alice controls "Kiki-Jiki, Mirror Breaker", "Grizzly Bears"
    And Bob controls 3 "Wastes", 2 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice activates "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting the copy of "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:303.4f
  Scenario: A token copy of an Aura with nothing chosen for it picks what to enchant
    Given Alice controls "Grizzly Bears", "Hill Giant", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Copy Enchantment" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Hill Giant"
    When Alice casts "Copy Enchantment"
    And the stack resolves
    Then "Hill Giant" is 4/5

  @cr:714.3a
  Scenario: A copy of a Saga starts from the first chapter
    Given Bob controls "History of Benalia"
    And "History of Benalia" has 2 lore counters
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Copy Enchantment" in hand
    And Alice will answer "may" with yes
    When Alice casts "Copy Enchantment"
    And the stack resolves
    Then Alice controls 1 "Knight"
    And Alice's "History of Benalia" has 1 lore counter

  @cr:716.2b
  Scenario: A copy of a Class is level 1
    Given Bob controls "Wizard Class"
    And "Wizard Class" is level 3
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Copy Enchantment" in hand
    And Alice will answer "may" with yes
    When Alice casts "Copy Enchantment"
    And the stack resolves
    Then Alice's "Wizard Class" is level 1

  @cr:709.5d
  Scenario: A copy of a Room enters with both doors locked
    Given Bob controls "Restricted Office"
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Copy Enchantment" in hand
    And Alice will answer "may" with yes
    When Alice casts "Copy Enchantment"
    And the stack resolves
    Then Alice controls 1 Room
    And Alice controls 0 white permanents
