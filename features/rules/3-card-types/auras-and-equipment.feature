Feature: Auras and Equipment

  @cr:301.5 @cr:301.5b
  Scenario: Equipment arrives loose and can't be put on a land
    Given the card:
      """
      CARD Test Clamp
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        attach Equipment | Aura, $chosen
      END
      """
    And Alice controls "Grizzly Bears", "Forest"
    And Alice controls 2 "Plains"
    And Alice has "Torch Gauntlet", 2 "Test Clamp" in hand
    When Alice casts "Torch Gauntlet"
    And the stack resolves
    Then "Torch Gauntlet" is not attached
    When Alice casts "Test Clamp" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Clamp" targeting "Forest"
    And the stack resolves
    Then "Torch Gauntlet" is attached to "Grizzly Bears"

  @cr:301.5b
  Scenario: Equip moves the bonus to another creature of its controller's
    Given Alice controls "Grizzly Bears", "Gray Ogre", "Torch Gauntlet", 2 "Plains"
    And "Torch Gauntlet" is attached to "Grizzly Bears"
    And Bob controls "Hill Giant"
    Then Alice cannot equip "Torch Gauntlet" to "Hill Giant" because of target
    When Alice equips "Torch Gauntlet" to "Gray Ogre"
    And the stack resolves
    Then "Gray Ogre" is 4/2
    And "Grizzly Bears" is 2/2

  @cr:301.5c
  Scenario: Equipment that comes to life falls off and can't equip
    Given Alice controls "Grizzly Bears", "Torch Gauntlet", 2 "Plains", 2 "Island"
    And "Torch Gauntlet" is attached to "Grizzly Bears"
    And Alice has "Ensoul Artifact" in hand
    When Alice casts "Ensoul Artifact" targeting "Torch Gauntlet"
    And the stack resolves
    Then "Torch Gauntlet" is not attached
    When Alice equips "Torch Gauntlet" to "Grizzly Bears"
    And the stack resolves
    Then "Torch Gauntlet" is not attached

  @cr:301.5c
  Scenario: Equipment stays behind when its wearer stops being a creature
    Given Alice controls "Grizzly Bears", "Torch Gauntlet", "Plains"
    And "Torch Gauntlet" is attached to "Grizzly Bears"
    And Alice has "Swift Reconfiguration" in hand
    When Alice casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    Then "Torch Gauntlet" is not attached

  @cr:301.5d
  Scenario: Stealing the wearer doesn't steal the Equipment
    Given Alice controls "Grizzly Bears", "Torch Gauntlet", 2 "Plains"
    And "Torch Gauntlet" is attached to "Grizzly Bears"
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Torch Gauntlet"
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is 4/2

  @cr:301.5e
  Scenario: Equipment put onto a land enters loose
    Given the card:
      """
      CARD Test Graft
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        target $host, permanent
        move $card, battlefield, attached-to: $host
      END
      """
    And Alice controls "Forest"
    And Alice has "Torch Gauntlet" in graveyard
    And Alice has "Test Graft" in hand
    When Alice casts "Test Graft" targeting "Torch Gauntlet" then "Forest"
    And the stack resolves
    Then "Torch Gauntlet" is not attached

  @cr:303.4
  Scenario: An Aura enters on its target and affects it alone
    Given Alice controls "Grizzly Bears", "Gray Ogre"
    And Alice controls "Plains"
    And Alice has "Holy Strength" in hand
    When Alice casts "Holy Strength" targeting "Grizzly Bears"
    And the stack resolves
    Then "Holy Strength" is attached to "Grizzly Bears"
    And "Grizzly Bears" is 3/4
    And "Gray Ogre" is 2/2

  @cr:303.4
  Scenario: An Aura can enchant a player
    Given Alice controls 3 "Island"
    And Alice has "Curse of the Bloody Tome" in hand
    When Alice casts "Curse of the Bloody Tome" targeting Bob
    And the stack resolves
    And the turn ends
    And the stack resolves
    Then Bob has 2 cards in graveyard
    And Alice controls "Curse of the Bloody Tome"

  @cr:303.4c
  Scenario: An Aura goes to its owner's graveyard when its host no longer fits
    Given Alice controls "Grizzly Bears", "Plains"
    And Bob controls "Weakness"
    And "Weakness" is attached to "Grizzly Bears"
    And Alice has "Swift Reconfiguration" in hand
    When Alice casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Weakness" in graveyard

  @cr:303.4d
  Scenario: An Aura that comes to life goes to the graveyard
    Given the card:
      """
      CARD Test Awaken
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, [add-types([creature]), base-pt(3, 3)]
      END
      """
    And Alice controls "Grizzly Bears", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice has "Test Awaken" in hand
    When Alice casts "Test Awaken" targeting "Holy Strength"
    And the stack resolves
    Then Alice has "Holy Strength" in graveyard

  @cr:303.4e
  Scenario: An Aura's own ability stays with the Aura's controller
    Given Alice controls "Grizzly Bears", "Firebreathing", "Mountain"
    And "Firebreathing" is attached to "Grizzly Bears"
    And Bob controls "Mountain", 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Firebreathing"
    And Bob cannot activate Alice's "Firebreathing"
    When Alice activates "Firebreathing"
    And the stack resolves
    Then "Grizzly Bears" is 3/2

  @cr:303.4f
  Scenario: An Aura that isn't cast picks any legal host, with or without shroud
    Given Alice has "Holy Strength" in graveyard
    And Alice controls "Grizzly Bears", "Forest", 4 "Plains", "Swamp"
    And Bob controls "Hill Giant", "Black Knight", 2 "Island"
    And Alice has "Obzedat's Aid" in hand
    And Bob has "Mage's Guile" in hand
    When Bob casts "Mage's Guile" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Obzedat's Aid" targeting "Holy Strength"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "choose" with "Hill Giant"
    Then "Holy Strength" is attached to "Hill Giant"

  @cr:303.4g
  Scenario: An Aura with nothing to enchant never enters
    Given the card:
      """
      CARD Test Doorbell
      COST 0
      TYPE Enchantment
      TRIGGERED enters(Aura)
        gain-life you, 1
      END
      """
    And Alice has "Holy Strength" in graveyard
    And Alice controls "Test Doorbell", 4 "Plains", "Swamp"
    And Alice has "Obzedat's Aid" in hand
    When Alice casts "Obzedat's Aid" targeting "Holy Strength"
    And the stack resolves
    Then Alice has "Holy Strength" in graveyard
    And Alice has 20 life

  @cr:303.4g
  Scenario: A token Aura with nothing to enchant isn't created
    Given the card:
      """
      CARD Test Doorbell
      COST 0
      TYPE Enchantment
      TRIGGERED enters(Aura)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Token Watch
      COST 0
      TYPE Enchantment
      TRIGGERED creates-tokens(you)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Replica
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        create-copy you, $card
      END
      """
    And Alice has "Holy Strength" in graveyard
    And Alice controls "Test Doorbell", "Test Token Watch"
    And Alice has "Test Replica" in hand
    When Alice casts "Test Replica" targeting "Holy Strength"
    And the stack resolves
    Then Alice controls no "Holy Strength"
    And Alice has 20 life

  @cr:303.4h
  Scenario: A creature put onto another enters loose
    Given the card:
      """
      CARD Test Graft
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        target $host, permanent
        move $card, battlefield, attached-to: $host
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Hill Giant" in graveyard
    And Alice has "Test Graft" in hand
    When Alice casts "Test Graft" targeting "Hill Giant" then "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" is not attached

  @cr:303.4i
  Scenario: An Aura put onto a host that doesn't fit never enters
    Given the card:
      """
      CARD Test Graft
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        target $host, permanent
        move $card, battlefield, attached-to: $host
      END
      """
    And Alice controls "Forest", "Grizzly Bears", "Tanglespan Lookout"
    And Alice has "Holy Strength" in graveyard
    And Alice has "Test Graft" in hand
    When Alice casts "Test Graft" targeting "Holy Strength" then "Forest"
    And the stack resolves
    Then Alice has "Holy Strength" in graveyard
    And "Tanglespan Lookout" triggered 0 times

  @cr:303.4j
  Scenario: An Aura isn't moved to a host that doesn't fit
    Given the card:
      """
      CARD Test Clamp
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        attach Equipment | Aura, $chosen
      END
      """
    And Alice controls "Forest", "Grizzly Bears", "Gray Ogre", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice has 2 "Test Clamp" in hand
    When Alice casts "Test Clamp" targeting "Forest"
    And the stack resolves
    Then "Holy Strength" is attached to "Grizzly Bears"
    When Alice casts "Test Clamp" targeting "Gray Ogre"
    And the stack resolves
    Then "Holy Strength" is attached to "Gray Ogre"
