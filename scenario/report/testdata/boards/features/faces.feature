Feature: Faces and designations

  Scenario: Faces on the battlefield
    Given it is night
    And Alice controls "Insectile Aberration", "Tavern Smasher", "Tok-Tok, Volcano Born", "Bala Ged Sanctuary", 3 "Island"
    And Alice controls "Glassworks", "Bottomless Pool // Locker Room"
    And Alice has "Woolly Loxodon" in hand
    And Bob controls "Serra Angel", "Holy Strength", "Ranger Class", "Invasion of Zendikar"
    And "Holy Strength" is attached to "Serra Angel"
    And "Serra Angel" is phased out
    And "Ranger Class" is level 2
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    Then Bob has 0 life

  Scenario: Faces on the stack and in exile
    Given Alice controls 6 "Mountain", 2 "Island", "Plains"
    And Alice has 2 "Bonecrusher Giant", "Fire // Ice", "Healing Salve" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    When Alice casts "Stomp" targeting Bob
    And the stack resolves
    And Alice casts "Stomp" in hand targeting Bob
    And Alice casts "Ice" targeting "Plains"
    And Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And Bob casts "Fork" targeting "Healing Salve"
    And the top of the stack resolves
    And Bob answers "may" with no
    Then Bob has 0 life

  Scenario: Merged, paired and entering
    Given Alice controls 8 "Forest", 4 "Island", "Grizzly Bears", "Hill Giant"
    And Alice has "Gemrazer", "Wolfir Silverheart", "Clone" in hand
    When Alice casts "Gemrazer" using mutate targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice casts "Wolfir Silverheart"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant"
    And Alice casts "Clone"
    And the stack resolves
    Then Bob has 0 life

  Scenario: Six have designations
    Given the players are Alice, Bob, Carol, Dave, Erin and Frank
    And it is a Commander game
    And it is day
    And Alice is the monarch
    And Alice has the city's blessing
    And Alice has "Pia Nalaar" in the command zone
    And Alice controls "Chandra, Torch of Defiance Emblem", "Craw Wurm", "Glassworks", 2 "Mountain"
    And "Craw Wurm" is goaded by Erin
    And "Craw Wurm" is Alice's ring-bearer
    And Bob has the initiative
    And Bob is in the room "Secret Entrance"
    And Bob has completed 2 dungeons
    And Carol's speed is 3
    And Carol controls "Hill Giant", "Insectile Aberration"
    And "Hill Giant" is monstrous
    And Dave controls "Serra Angel"
    And "Serra Angel" is phased out
    And Erin is in the room "Dungeon Level"
    And Erin has 4 poison counters
    And Frank has "Grizzly Bears" in sideboard
    And "Grizzly Bears" in sideboard is a companion
    When Alice attacks Carol with "Craw Wurm"
    Then Bob has 0 life

  Scenario: An attacker phases out under a spell
    Given Alice controls "Craw Wurm", 2 "Island"
    And Alice has "Reality Ripple" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice attacks with "Craw Wurm"
    And Bob casts "Lightning Bolt" targeting "Craw Wurm"
    And Alice casts "Reality Ripple" targeting "Craw Wurm"
    And the top of the stack resolves
    Then Bob has 0 life

  Scenario: Two cards meld
    Given Alice controls "Graf Rats", "Midnight Scavengers"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Bob has 0 life

  Scenario: An effect goads
    Given the card:
      """
      CARD Test Taunt
      TYPE Enchantment
      STATIC
        affect creature, goaded
      END
      """
    And Alice controls "Test Taunt"
    And Bob controls "Hill Giant"
    Then Bob has 0 life
