Feature: Large positions

  Rule: 2,000 permanents
    Background:
      Given Alice controls 500 "Plains", 495 "Savannah Lions", 5 "Crusade"
      And Bob controls 500 "Swamp", 495 "Scathe Zombies", 5 "Bad Moon"

    Scenario: Two turns pass among 2,000 permanents
      When Alice attacks with "Savannah Lions"
      And the turn ends
      And the turn ends
      Then Bob has 13 life

    Scenario: 990 creatures die together
      Given Alice has "Wrath of God" in hand
      When Alice casts "Wrath of God"
      And the stack resolves
      Then Alice has 496 cards in graveyard
      And Bob has 495 cards in graveyard

    Scenario: 500 lands trigger as they die
      Given Bob controls "Dingus Egg"
      And Alice has "Armageddon" in hand
      And Alice has 2000 life
      And Bob has 2000 life
      When Alice casts "Armageddon"
      And the stack resolves
      Then Alice has 1000 life
      And Bob has 1000 life

  Rule: 20 attackers against 20 blockers
    Background:
      Given Alice controls "Hill Giant" as "a1", "Craw Wurm" as "a2", "Hill Giant" as "a3", "Craw Wurm" as "a4", "Hill Giant" as "a5", "Craw Wurm" as "a6", "Hill Giant" as "a7", "Craw Wurm" as "a8", "Hill Giant" as "a9", "Craw Wurm" as "a10", "Hill Giant" as "a11", "Craw Wurm" as "a12", "Hill Giant" as "a13", "Craw Wurm" as "a14", "Hill Giant" as "a15", "Craw Wurm" as "a16", "Hill Giant" as "a17", "Craw Wurm" as "a18", "Hill Giant" as "a19", "Craw Wurm" as "a20"
      And Bob controls "Grizzly Bears" as "b1", "Giant Spider" as "b2", "Grizzly Bears" as "b3", "Giant Spider" as "b4", "Grizzly Bears" as "b5", "Giant Spider" as "b6", "Grizzly Bears" as "b7", "Giant Spider" as "b8", "Grizzly Bears" as "b9", "Giant Spider" as "b10", "Grizzly Bears" as "b11", "Giant Spider" as "b12", "Grizzly Bears" as "b13", "Giant Spider" as "b14", "Grizzly Bears" as "b15", "Giant Spider" as "b16", "Grizzly Bears" as "b17", "Giant Spider" as "b18", "Grizzly Bears" as "b19", "Giant Spider" as "b20"

    Scenario: Each of 20 attackers is blocked
      When Alice attacks with "a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9", "a10", "a11", "a12", "a13", "a14", "a15", "a16", "a17", "a18", "a19", "a20"
      And Bob blocks "a1" with "b1"
      And Bob blocks "a2" with "b2"
      And Bob blocks "a3" with "b3"
      And Bob blocks "a4" with "b4"
      And Bob blocks "a5" with "b5"
      And Bob blocks "a6" with "b6"
      And Bob blocks "a7" with "b7"
      And Bob blocks "a8" with "b8"
      And Bob blocks "a9" with "b9"
      And Bob blocks "a10" with "b10"
      And Bob blocks "a11" with "b11"
      And Bob blocks "a12" with "b12"
      And Bob blocks "a13" with "b13"
      And Bob blocks "a14" with "b14"
      And Bob blocks "a15" with "b15"
      And Bob blocks "a16" with "b16"
      And Bob blocks "a17" with "b17"
      And Bob blocks "a18" with "b18"
      And Bob blocks "a19" with "b19"
      And Bob blocks "a20" with "b20"
      And combat ends
      Then Bob has 20 cards in graveyard
      And Alice has 0 cards in graveyard
      And Bob has 20 life

    Scenario: Two Lures share 20 blockers
      Given Alice controls "Lure" as "first", "Lure" as "second"
      And "first" is attached to "a1"
      And "second" is attached to "a2"
      When Alice attacks with "a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9", "a10", "a11", "a12", "a13", "a14", "a15", "a16", "a17", "a18", "a19", "a20"
      Then Bob cannot decline to block because of restriction
      And Bob cannot block "a3" with "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "b9", "b10", "b11", "b12", "b13", "b14", "b15", "b16", "b17", "b18", "b19", "b20" because of restriction
      And Bob can block "a2" with "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "b9", "b10", "b11", "b12", "b13", "b14", "b15", "b16", "b17", "b18", "b19", "b20"

  Rule: Hundreds of effects in one layer
    Scenario: 200 lords each give the others an ability
      Given Alice controls 200 "Goblin King"
      And Bob controls 200 "Grizzly Bears", "Mountain"
      When Alice attacks with "Goblin King"
      And combat ends
      Then Bob loses by life

    Scenario: 900 effects that change types, some of which depend on others
      Given Alice controls 300 "Kormus Bell", 300 "Living Lands", 300 "Conversion", 400 "Swamp", 400 "Forest", 300 "Mountain"
      Then "Swamp" is 1/1
      And "Mountain" is a Plains

  Rule: Thousands of sources that each make several mana
    Scenario: 1,996 lands under four Mana Flares
      Given Alice controls 4 "Mana Flare", 1996 "Mountain"
      And Alice has "Fireball" in hand
      When Alice casts "Fireball" with X=5001 targeting Bob
      Then Alice has {R}{R}{R} in her mana pool
      And the stack is "Fireball"

  Rule: 30 mixed mana sources
    Background:
      Given Alice controls "Plains", "Island", "Swamp", "Mountain", "Forest"
      And Alice controls "Badlands", "Bayou", "Plateau", "Savannah", "Scrubland", "Taiga", "Tropical Island", "Tundra", "Underground Sea", "Volcanic Island"
      And Alice controls "Mox Pearl", "Mox Sapphire", "Mox Jet", "Mox Ruby", "Mox Emerald", 2 "Birds of Paradise", "Llanowar Elves"
      And Alice controls 2 "Sol Ring", "Mana Vault", "Basalt Monolith", "Black Lotus", 2 "Celestial Prism"
      And Alice has "Disintegrate", "Force of Nature", "Shivan Dragon", "Lord of the Pit" in hand
      And Bob has 50 life

    # 23 sources make one mana each, the Rings 4, and the Vault, the Monolith and the Lotus 9. A Prism only loses mana.
    Scenario: 30 sources make 36 mana and no more
      Then Alice can cast "Disintegrate" with X=35 targeting Bob
      And Alice cannot cast "Disintegrate" with X=36 targeting Bob because of cost

    Scenario: All the sources that only need tapping pay
      When Alice casts "Disintegrate" with X=32 targeting Bob
      And the stack resolves
      Then Bob has 18 life
      And Alice controls "Black Lotus"

    # Five lands, a Mox and the two Birds make one black mana each, and the Lotus three.
    Scenario: The colors of 22 named sources are inferred
      Given Alice has "Drain Life" in hand
      Then Alice cannot cast "Drain Life" with X=11 targeting Bob paying with "Plains", "Island", "Swamp", "Mountain", "Forest", "Badlands", "Bayou", "Plateau", "Savannah", "Scrubland", "Taiga", "Tropical Island", "Tundra", "Underground Sea", "Volcanic Island", "Mox Pearl", "Mox Sapphire", "Mox Jet", 2 "Birds of Paradise", "Sol Ring", "Black Lotus" because of cost
      When Alice casts "Drain Life" with X=10 targeting Bob paying with "Plains", "Island", "Swamp", "Mountain", "Forest", "Badlands", "Bayou", "Plateau", "Savannah", "Scrubland", "Taiga", "Tropical Island", "Tundra", "Underground Sea", "Volcanic Island", "Mox Pearl", "Mox Sapphire", "Mox Jet", 2 "Birds of Paradise", "Sol Ring", "Black Lotus"
      And the stack resolves
      Then Bob has 40 life

    Scenario: One of 23 named sources is tapped
      Given "Mox Ruby" is tapped
      Then Alice cannot cast "Disintegrate" with X=3 targeting Bob paying with "Plains", "Island", "Swamp", "Mountain", "Forest", "Badlands", "Bayou", "Plateau", "Savannah", "Scrubland", "Taiga", "Tropical Island", "Tundra", "Underground Sea", "Volcanic Island", "Mox Pearl", "Mox Sapphire", "Mox Jet", 2 "Birds of Paradise", "Sol Ring", "Black Lotus", "Mox Ruby" because of cost

  Rule: Many permanents that matter to each other
    Scenario: 500 lords see each other
      Given Alice controls 500 "Goblin King"
      Then "Goblin King" is 501/501
      And "Goblin King" has mountainwalk

    Scenario: 2,000 permanents trigger together
      Given Alice controls 2000 "Copper Tablet"
      And Bob has 3000 life
      When the turn ends
      And the stack resolves
      Then Bob has 1000 life

    Scenario: 200 of 2,000 creatures crew a Vehicle
      Given Alice controls 2000 "Grizzly Bears", "Sky Skiff"
      When Alice crews "Sky Skiff" with 200 "Grizzly Bears"
      And the stack resolves
      Then Alice controls 200 tapped "Grizzly Bears"
      And "Sky Skiff" is a creature
