Feature: Corners of combat and of turns, on printed cards

  @cr:702.19d
  Scenario: Trample puts everything through when the blocker has gone
    Given Alice controls "Colossal Dreadmaw"
    And Bob controls "Grizzly Bears"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice attacks with "Colossal Dreadmaw"
    And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
    And Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And combat ends
    Then Bob has 14 life

  @cr:702.19b
  Scenario: Trample ignores protection when it counts lethal damage
    Given Alice controls "Colossal Dreadmaw"
    And Bob controls "Mirran Crusader"
    And Alice will answer "combat-damage" with 2 to "Mirran Crusader", 4 to Bob
    When Alice attacks with "Colossal Dreadmaw"
    And Bob blocks "Colossal Dreadmaw" with "Mirran Crusader"
    And combat ends
    Then Bob has 16 life
    And Bob controls "Mirran Crusader"

  @cr:510.1c
  Scenario: Double strike without trample hits nothing after its blocker dies
    Given Alice controls "Fencing Ace"
    And Bob controls "Llanowar Elves"
    When Alice attacks with "Fencing Ace"
    And Bob blocks "Fencing Ace" with "Llanowar Elves"
    And combat ends
    Then Bob has 20 life

  @cr:702.4d
  Scenario: A first striker that gains double strike after its hit hits again
    Given Alice controls "White Knight"
    And Alice controls "Wastes", "Mountain"
    And Alice has "Double Cleave" in hand
    When Alice attacks with "White Knight"
    And the game advances to Alice's first-strike damage
    And Alice casts "Double Cleave" targeting "White Knight"
    And the stack resolves
    And combat ends
    Then Bob has 16 life

  Scenario: Jitte's counters from first-strike damage are there for the second hit
    Given Alice controls "Fencing Ace", "Umezawa's Jitte"
    And "Umezawa's Jitte" is attached to "Fencing Ace"
    When Alice attacks with "Fencing Ace"
    And the game advances to Alice's first-strike damage
    And the stack resolves
    And Alice activates ability 1 of "Umezawa's Jitte" choosing modes 1
    And the stack resolves
    And combat ends
    Then Bob has 16 life
    And "Umezawa's Jitte" has 3 charge counters

  @cr:508.1d
  Scenario: A goaded creature need not pay for Propaganda
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is goaded by Alice
    And Alice controls "Propaganda"
    And Carol controls "Ghostly Prison"
    And Bob controls 2 "Wastes"
    Then Bob can decline to attack

  @cr:701.15b
  Scenario: A goaded creature attacks its goader if the others ask a price
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is goaded by Alice
    And Carol controls "Propaganda"
    Then Bob cannot decline to attack
    When Bob attacks Alice with "Grizzly Bears"
    And combat ends
    Then Alice has 18 life

  Scenario: Propaganda doesn't guard a planeswalker
    Given Alice controls "Grizzly Bears"
    And Bob controls "Propaganda", "Jace Beleren"
    When Alice attacks "Jace Beleren" with "Grizzly Bears"
    And combat ends
    Then "Jace Beleren" has 1 loyalty

  @cr:508.4
  Scenario: Tokens that enter attacking pay no Propaganda and trigger no attack
    Given Alice controls "Hero of Bladehold", "Hellrider"
    And Bob controls "Propaganda"
    And Alice controls 2 "Wastes"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Hero of Bladehold"
    And the stack resolves
    Then "Hellrider" triggered 1 time
    And Alice controls 3 attacking creatures
    And it is Alice's declare attackers

  Scenario: Battle cry reaches Hero's tokens only if they come first
    Given Alice controls "Hero of Bladehold"
    And Alice will answer "order-triggers" with ability 2 of "Hero of Bladehold", ability 1 of "Hero of Bladehold"
    When Alice attacks with "Hero of Bladehold"
    And combat ends
    Then Bob has 13 life

  @cr:506.4c
  Scenario: A creature that attacks a planeswalker that has gone deals no damage
    Given Alice controls "Colossal Dreadmaw"
    And Bob controls "Jace Beleren"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice attacks "Jace Beleren" with "Colossal Dreadmaw"
    And Alice casts "Lightning Bolt" targeting "Jace Beleren"
    And the stack resolves
    And combat ends
    Then Bob has 20 life

  @cr:702.49c
  Scenario: A ninja comes in against the planeswalker that the other creature attacked
    Given Alice controls "Ornithopter"
    And Alice has "Ninja of the Deep Hours" in hand
    And Bob controls "Jace Beleren"
    And Alice controls "Wastes", "Island"
    When Alice attacks "Jace Beleren" with "Ornithopter"
    And the game advances to Alice's declare blockers
    And Alice uses ninjutsu of "Ninja of the Deep Hours"
    And the stack resolves
    And combat ends
    Then "Jace Beleren" has 1 loyalty

  Scenario: One ninjutsu may be activated twice, to return two creatures
    Given Alice controls "Ornithopter", "Grizzly Bears"
    And Alice has "Ninja of the Deep Hours" in hand
    And Alice controls 2 "Wastes", 2 "Island"
    And Alice will answer "cost" with "Ornithopter"
    And Alice will answer "may" with no
    When Alice attacks with "Ornithopter", "Grizzly Bears"
    And the game advances to Alice's declare blockers
    And Alice uses ninjutsu of "Ninja of the Deep Hours"
    And Alice uses ninjutsu of "Ninja of the Deep Hours"
    And the stack resolves
    And combat ends
    Then Alice has "Ornithopter", "Grizzly Bears" in hand
    And Bob has 18 life

  Scenario: A ninja that has come in is unblocked, and can be swapped in turn
    Given Alice controls "Ornithopter"
    And Alice has "Ninja of the Deep Hours", "Mistblade Shinobi" in hand
    And Alice controls "Wastes", 2 "Island"
    When Alice attacks with "Ornithopter"
    And the game advances to Alice's declare blockers
    And Alice uses ninjutsu of "Ninja of the Deep Hours"
    And the stack resolves
    And Alice uses ninjutsu of "Mistblade Shinobi"
    And the stack resolves
    And combat ends
    Then Bob has 19 life

  @cr:506.4b
  Scenario: Maze of Ith leaves the creature attacking, to be blocked
    Given Alice controls "Grizzly Bears"
    And Bob controls "Maze of Ith", "Hill Giant"
    When Alice attacks with "Grizzly Bears"
    And Bob activates "Maze of Ith" targeting "Grizzly Bears"
    And the stack resolves
    And Bob blocks "Grizzly Bears" with "Hill Giant"
    And combat ends
    Then Alice controls untapped "Grizzly Bears"

  @cr:701.19a
  Scenario: A regenerated attacker leaves combat, and its blocker is unhurt
    Given Alice controls "Drudge Skeletons"
    And Bob controls "Llanowar Elves"
    And Alice controls "Swamp"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Drudge Skeletons"
    And Bob blocks "Drudge Skeletons" with "Llanowar Elves"
    And Alice activates "Drudge Skeletons"
    And the stack resolves
    And Bob casts "Shock" targeting "Drudge Skeletons"
    And the stack resolves
    And combat ends
    Then Bob controls "Llanowar Elves"
    And Alice controls "Drudge Skeletons"

  @cr:509.1c
  Scenario: Lure on a creature with menace needs no lone blocker
    Given Alice controls "Boggart Brute", "Lure"
    And "Lure" is attached to "Boggart Brute"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Boggart Brute"
    And combat ends
    Then Bob has 17 life

  @cr:506.4
  Scenario: A God that loses devotion leaves combat for good
    Given Alice controls "Erebos, God of the Dead", "Vampire Nighthawk", "Gray Merchant of Asphodel"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice attacks with "Erebos, God of the Dead"
    And Bob casts "Lightning Bolt" targeting "Vampire Nighthawk"
    And the stack resolves
    And combat ends
    Then Bob has 20 life

  Scenario: Raid counts an attacker that has died
    Given Alice controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Mardu Hordechief" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Grizzly Bears"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And combat ends
    And Alice casts "Mardu Hordechief"
    And the stack resolves
    Then Alice controls "Warrior"

  @cr:702.105a
  Scenario: Dethrone doesn't trigger while its own controller leads
    Given the players are Alice, Bob and Carol
    And Alice has 21 life
    And Alice controls "Marchesa's Emissary"
    When Alice attacks Bob with "Marchesa's Emissary"
    And combat ends
    Then "Marchesa's Emissary" has no counters

  @cr:725.4
  Scenario: The monarchy passes to the attacker when the monarch dies in that combat
    Given the players are Alice, Bob and Carol
    And Carol is the monarch
    And Carol has 2 life
    And Alice controls "Grizzly Bears"
    When Alice attacks Carol with "Grizzly Bears"
    And combat ends
    Then Alice is the monarch
    And Carol loses

  @cr:724.1
  Scenario: Time Stop exiles the spells, and the end step's sacrifice waits for the next
    Given Alice controls "Kiki-Jiki, Mirror Breaker", "Grizzly Bears"
    And Alice controls 4 "Wastes", 2 "Island"
    And Alice has "Time Stop" in hand
    When Alice activates "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Time Stop"
    And the stack resolves
    Then it is Bob's upkeep
    And Alice controls 2 "Grizzly Bears"
    When the game advances to Bob's end step
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"

  Scenario: Sundial of the Infinite exiles a dash trigger, and the creature stays
    Given Alice controls "Sundial of the Infinite"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Mardu Scout" in hand
    When Alice casts "Mardu Scout" using dash
    And the stack resolves
    And the game advances to Alice's end step
    And Alice activates "Sundial of the Infinite"
    And the stack resolves
    And the game advances to Bob's end step
    Then the stack is empty
    And Alice controls "Mardu Scout"

  @cr:513.2
  Scenario: A token that is made in the end step lasts through the next turn
    Given it is Bob's end step
    And Alice controls "Kiki-Jiki, Mirror Breaker", "Grizzly Bears"
    When Alice activates "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's precombat main
    Then Alice controls 2 "Grizzly Bears"

  @cr:500.7
  Scenario: The later of two extra turns is taken first
    Given Alice controls 6 "Wastes", 4 "Island"
    And Alice has 2 "Time Warp" in hand
    When Alice casts "Time Warp" targeting Alice
    And the stack resolves
    And Alice casts "Time Warp" targeting Bob
    And the stack resolves
    And the turn ends
    Then it is Bob's upkeep
    When the turn ends
    Then it is Alice's upkeep
    When the turn ends
    Then it is Bob's upkeep

  Scenario: Final Fortune's loss goes with the turn that is skipped
    Given Alice controls "Stranglehold"
    And Bob controls 2 "Mountain"
    And Bob has "Final Fortune" in hand
    When Bob casts "Final Fortune"
    And the stack resolves
    And the game advances to Bob's end step
    Then the game is not over
    And the stack is empty

  @cr:122.1d
  Scenario: A stun counter stays on a creature that doesn't untap anyway
    Given Bob controls tapped "Grizzly Bears", "Claustrophobia"
    And "Claustrophobia" is attached to "Grizzly Bears"
    And "Grizzly Bears" has 1 stun counter
    When the game advances to Bob's upkeep
    Then "Grizzly Bears" has 1 stun counter

  @cr:122.1c
  Scenario: A shield counter doesn't stop too little toughness
    Given Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 1 shield counter
    And Alice controls "Swamp"
    And Alice has "Disfigure" in hand
    When Alice casts "Disfigure" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:122.1c
  Scenario: A shield counter is one for all the damage of a combat
    Given Alice controls "Hill Giant"
    And "Hill Giant" has 2 shield counters
    And Bob controls "Grizzly Bears", "Craw Wurm"
    And Alice will answer "combat-damage" with 2 to "Grizzly Bears", 1 to "Craw Wurm"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears", "Craw Wurm"
    And combat ends
    Then "Hill Giant" has 1 shield counter

  @cr:615.12
  Scenario: Damage that can't be prevented still takes a shield counter
    Given Bob controls "Hill Giant"
    And "Hill Giant" has 1 shield counter
    And Alice controls "Wastes", "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    When Alice casts "Stomp" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 2 damage
    And "Hill Giant" has no counters

  @cr:701.43a
  Scenario: Seedborn Muse untaps an exerted creature in another player's turn
    Given Alice controls "Watchful Naga", "Seedborn Muse"
    And Alice will answer "may" with yes
    When Alice attacks with "Watchful Naga"
    And the stack resolves
    And the game advances to Bob's upkeep
    Then "Watchful Naga" is untapped

  Scenario: A frozen creature that changes hands misses its new controller's untap
    Given Bob controls "Grizzly Bears"
    And Alice controls 4 "Wastes", 3 "Island"
    And Alice has "Crippling Chill", "Control Magic" in hand
    When Alice casts "Crippling Chill" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Control Magic" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then "Grizzly Bears" is tapped
    When the game advances to Alice's upkeep
    Then "Grizzly Bears" is untapped

  Scenario: Frost that a borrowed creature gets is served under its owner
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Act of Treason" in hand
    And Bob controls 2 "Wastes", "Island"
    And Bob has "Crippling Chill" in hand
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Crippling Chill" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Bob's upkeep
    Then "Grizzly Bears" is tapped

  @cr:302.6
  Scenario: A creature that comes back from Act of Treason can attack for its owner
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Act of Treason" in hand
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Bob's precombat main
    And Bob attacks with "Grizzly Bears"
    And combat ends
    Then Alice has 18 life

  @cr:302.6
  Scenario: A land that was played this turn can't tap once it is a creature
    Given Alice has "Mishra's Factory" in hand
    And Alice controls "Wastes"
    When Alice plays "Mishra's Factory"
    And Alice activates ability 2 of "Mishra's Factory" paying with "Wastes"
    And the stack resolves
    Then Alice cannot tap "Mishra's Factory" for {C}

  @cr:731.2
  Scenario: Night comes from the active player's silence alone
    Given it is day
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And the stack resolves
    And the turn ends
    Then it is night

  @cr:702.145b
  Scenario: A daybound creature that is cast at night enters on its back
    Given it is night
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Brutal Cathar" in hand
    When Alice casts "Brutal Cathar"
    And the stack resolves
    Then Alice controls "Moonrage Brute"
    And the stack is empty

  @cr:702.179d
  Scenario: Speed rises once in a turn, and only in its player's
    Given Alice controls "Burnout Bashtronaut"
    And Alice's speed is 1
    And Alice controls "Wastes", 3 "Mountain"
    And Alice has "Shock", "Lightning Bolt", "Lightning Strike" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And the game advances to Bob's upkeep
    And Alice casts "Lightning Strike" targeting Bob
    And the stack resolves
    Then Alice's speed is 2

  @cr:702.176a
  Scenario: An impending permanent that is copied is a creature at once
    Given Alice controls 4 "Wastes", 2 "Plains", "Island"
    And Alice has "Overlord of the Mistmoors", "Copy Enchantment" in hand
    And Alice will answer "may" with yes
    When Alice casts "Overlord of the Mistmoors" using impending
    And the stack resolves
    And Alice casts "Copy Enchantment"
    And the stack resolves
    Then the copy of "Overlord of the Mistmoors" is a creature
    And the original "Overlord of the Mistmoors" is not a creature

  @cr:704.5y
  Scenario: A second Role from the same player takes the place of the first
    Given Alice controls "Grizzly Bears"
    And Alice controls 2 "Mountain"
    And Alice has 2 "Monstrous Rage" in hand
    When Alice casts "Monstrous Rage" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Monstrous Rage" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 7/3

  Scenario: Mindslaver's victim has their own cards spent
    Given Alice controls "Mindslaver"
    And Bob has "Lightning Bolt" in hand
    And Alice controls 4 "Wastes"
    And Bob controls "Mountain"
    When Alice activates "Mindslaver" targeting Bob
    And the stack resolves
    And the game advances to Bob's precombat main
    Then Alice can see "Lightning Bolt"
    When Bob casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 17 life
