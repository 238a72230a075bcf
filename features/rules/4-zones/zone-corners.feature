Feature: Corners of zones

  @cr:400.4
  Scenario: A sorcery that a manifested permanent was stays in exile
    Given Alice has "Divination" on top of her library
    And Alice controls "Plains", 2 "Plains"
    And Alice has "Soul Summons", "Cloudshift" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Divination"
    And the stack resolves
    Then Alice has "Divination" in exile
    And Alice controls no creatures

  @cr:400.7g
  Scenario: Flashback that was granted in the graveyard still exiles the spell
    Given Alice has "Shock" in graveyard
    And Alice controls 2 "Island"
    And Alice has "Snapcaster Mage" in hand
    And Alice controls "Mountain"
    When Alice casts "Snapcaster Mage"
    And the stack resolves
    And Alice casts "Shock" using flashback targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice has "Shock" in exile

  @cr:405.6h
  Scenario: What a leaving player owns and has taken is dealt with at once, under a waiting spell
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And Bob controls "Mind Control", "Gray Ogre"
    And "Mind Control" is attached to "Hill Giant"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Carol
    And Bob concedes
    Then the stack is "Shock"
    And Alice controls "Hill Giant"
    And Bob does not control "Gray Ogre"
    And Bob loses

  @cr:406.1 @cr:406.5
  Scenario: Each exiling permanent returns its own card, and what was exiled for good stays
    Given Bob controls "Hill Giant", "Gray Ogre", "Craw Wurm"
    And Alice controls 9 "Plains"
    And Alice has "Banishing Light" as "first", "Banishing Light" as "second", "Swords to Plowshares", "Disenchant" in hand
    And Alice will answer "target" with "Hill Giant"
    And Alice will answer "target" with "Gray Ogre"
    When Alice casts "first"
    And the stack resolves
    And Alice casts "second"
    And the stack resolves
    And Alice casts "Swords to Plowshares" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Disenchant" targeting "second"
    And the stack resolves
    Then Bob controls "Gray Ogre"
    And Bob has "Hill Giant", "Craw Wurm" in exile
