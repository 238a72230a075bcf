Feature: Rulings on Teferi's Protection

  Scenario: Spells lose the player and the permanents as targets
    Given Alice controls 3 "Plains", "Grizzly Bears"
    And Alice has "Teferi's Protection" in hand
    And Bob controls 2 "Mountain", 2 "Plains"
    And Bob has 2 "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And Bob casts "Lightning Helix" targeting "Grizzly Bears"
    And Alice casts "Teferi's Protection"
    And the stack resolves
    Then Bob has 20 life
    And Bob has 2 "Lightning Helix" in graveyard

  Scenario: A spell with another target still hits that one
    Given Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls 3 "Volcanic Island", "Memnite"
    And Bob has "Electrolyze" in hand
    When Bob casts "Electrolyze" targeting Alice, "Memnite"
    And Alice casts "Teferi's Protection"
    And the stack resolves
    Then Bob has "Memnite" in graveyard
    And Bob has 1 card in hand
    And Alice has 20 life

  Scenario: A creature held for as long as Sower of Temptation remains goes home
    Given Alice controls 4 "Island", 3 "Plains"
    And Alice has "Sower of Temptation", "Teferi's Protection" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Sower of Temptation"
    And the stack resolves
    And Alice answers "target" with "Grizzly Bears"
    And Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Bob controls "Grizzly Bears"
    And Alice controls "Sower of Temptation"

  Scenario: A new creature comes back ready to attack, with its counters and Equipment, and so does a token
    Given Alice controls 3 "Plains", "Grizzly Bears", "Bonesplitter", "Goblin Token of Dragon Fodder"
    And "Grizzly Bears" is summoning sick
    And "Grizzly Bears" has 1 +1/+1 counter
    And "Bonesplitter" is attached to "Grizzly Bears"
    And Alice has "Teferi's Protection" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Grizzly Bears", "Goblin Token"
    And combat ends
    Then Bob has 14 life

  Scenario: Banishing Light keeps its prisoner
    Given Alice controls 6 "Plains"
    And Alice has "Banishing Light", "Teferi's Protection" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Banishing Light"
    And the stack resolves
    And Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Alice's precombat main phase
    Then Bob has "Grizzly Bears" in exile
    And "Banishing Light" triggered 1 time

  Scenario: A color that was chosen on entering is remembered
    Given Alice controls 7 "Plains"
    And Alice has "Voice of All", "Teferi's Protection" in hand
    When Alice casts "Voice of All"
    And the stack resolves
    And Alice answers "color" with red
    And Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Alice's precombat main phase
    Then "Voice of All" has protection from red

  Scenario: An Aura returns to an opponent's creature
    Given Alice controls 3 "Plains", "Pacifism"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Grizzly Bears"
    And "Pacifism" is attached to "Grizzly Bears"
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Bob can attack with "Grizzly Bears"
    When the game advances to Alice's upkeep
    Then "Pacifism" is attached to "Grizzly Bears"

  Scenario: An Aura whose creature has died meanwhile goes to the graveyard
    Given Alice controls 3 "Plains", "Pacifism"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Grizzly Bears", "Seal of Fire"
    And "Pacifism" is attached to "Grizzly Bears"
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Bob activates "Seal of Fire" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 0 cards in graveyard
    When the game advances to Alice's upkeep
    Then Alice has "Pacifism" in graveyard

  Scenario: A draw that Words of Worship replaces comes to nothing
    Given Alice controls "Words of Worship", 4 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls 3 "Island"
    And Bob has "Vision Skeins" in hand
    When Alice activates "Words of Worship"
    And the stack resolves
    And Alice casts "Teferi's Protection"
    And the stack resolves
    And Bob casts "Vision Skeins"
    And the stack resolves
    Then Alice has 20 life
    And Alice has 1 card in hand

  Scenario: A gain of life that can't happen isn't replaced either
    Given the card:
      """
      CARD Study in Life
      COST 0
      TYPE Artifact
      STATIC
        instead gains-life(opponent)
          draw you, 1
      END
      """
    And Alice controls 3 "Plains"
    And Alice has "Teferi's Protection", "Sacred Nectar" in hand
    And Alice has {W}{W}{W}{W}{W} in her mana pool
    And Bob controls "Study in Life"
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 0 cards in hand

  Scenario: A Curse falls off the player
    Given Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And it is Bob's precombat main phase
    And Bob controls 4 "Plains"
    And Bob has "Curse of Exhaustion" in hand
    When Bob casts "Curse of Exhaustion" targeting Alice
    And the stack resolves
    And Alice casts "Teferi's Protection"
    And the stack resolves
    Then Bob has "Curse of Exhaustion" in graveyard

  Scenario: Life totals are not exchanged
    Given the card:
      """
      CARD Trading Fates
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        exchange-life player
      END
      """
    And Alice has 5 life
    And Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Trading Fates"
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Bob activates "Trading Fates"
    And the stack resolves
    Then Alice has 5 life
    And Bob has 20 life

  Scenario: Biorhythm sets only the opponent's life
    Given it is Bob's precombat main phase
    And Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls 8 "Forest", "Grizzly Bears"
    And Bob has "Biorhythm" in hand
    When Bob casts "Biorhythm"
    And Alice casts "Teferi's Protection"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 1 life

  Scenario: A creature that was borrowed for the turn comes back to its owner, in the borrower's untap step
    Given Alice controls 3 "Mountain", 3 "Plains"
    And Alice has "Act of Treason", "Teferi's Protection" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Act of Treason" targeting "Grizzly Bears" paying with 3 "Mountain"
    And the stack resolves
    And Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then "Grizzly Bears" is phased out
    When the game advances to Alice's upkeep
    Then "Grizzly Bears" is not phased out
    And Bob controls "Grizzly Bears"

  Scenario: With the untap step skipped, the permanents stay away and the protection ends
    Given Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Stasis", "Island", "Seal of Fire"
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Bob's upkeep
    And the stack resolves
    And Bob answers "may" with yes
    And the game advances to Alice's upkeep
    And Bob activates "Seal of Fire" targeting Alice
    And the stack resolves
    Then "Plains" is phased out
    And Alice has 18 life

  Scenario: The player can still be attacked, and made to discard
    Given it is Bob's precombat main phase
    And Alice controls 3 "Plains"
    And Alice has "Teferi's Protection", "Shock" in hand
    And Bob controls 2 "Swamp", "Vampire Nighthawk"
    And Bob has "Burglar Rat" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Bob casts "Burglar Rat"
    And the stack resolves
    And Bob attacks with "Vampire Nighthawk"
    And combat ends
    Then Alice has "Shock" in graveyard
    And Alice has 20 life
    And Bob has 20 life

  Scenario: Nothing triggers on leaving or on returning
    Given Alice controls 3 "Plains", "Thragtusk"
    And Alice has "Teferi's Protection" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Alice's precombat main phase
    Then "Thragtusk" triggered 0 times

  Scenario: Damage that can't be prevented still feeds lifelink and infect
    Given it is Bob's precombat main phase
    And Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Frenzied Baloth", "Vampire Nighthawk", "Glistener Elf"
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Bob attacks with "Vampire Nighthawk", "Glistener Elf"
    And combat ends
    Then Alice has 20 life
    And Alice has 1 poison counter
    And Bob has 22 life

  Scenario: Night's Whisper still draws
    Given Alice has {W}{W}{W}{B}{B} in her mana pool
    And Alice has "Teferi's Protection", "Night's Whisper" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Alice casts "Night's Whisper"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice has 20 life

  Scenario: What is phased out neither triggers nor applies, and can't be targeted
    Given it is Bob's precombat main phase
    And Alice controls 3 "Plains", "Soul Warden", "Thalia, Guardian of Thraben", "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Mountain"
    And Bob has "Memnite", "Shock" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Bob casts "Memnite"
    And the stack resolves
    Then "Soul Warden" triggered 0 times
    And Bob can cast "Shock" targeting "Memnite"
    When Bob casts "Shock"
    Then Bob is asked "target" with options Bob, "Memnite"

  Scenario: No life can be paid but none
    Given Alice has {W}{W}{W}{B}{B}{B} in her mana pool
    And Alice has "Teferi's Protection", "Toxic Deluge" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    Then Alice can cast "Toxic Deluge" with X=0
    And Alice cannot cast "Toxic Deluge" with X=1 because of cost
