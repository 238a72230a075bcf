Feature: Purphoros, God of the Forge

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice activates Purphoros, God of the Forge, Alice controls 6 tapped lands
    Given Alice controls "Purphoros, God of the Forge", 3 "Swamp", 3 "Mountain"
    And Alice has "Scathe Zombies" in hand
    Then "Purphoros, God of the Forge" has indestructible
    And "Purphoros, God of the Forge" is not a creature
    When Alice casts "Scathe Zombies"
    Then Alice can activate "Purphoros, God of the Forge"
    When the stack resolves
    Then Bob has 18 life
    And Alice has 20 life
    When Alice activates "Purphoros, God of the Forge"
    And the stack resolves
    Then "Scathe Zombies" is 3/2
    And Alice controls 6 tapped lands

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice casts Grizzly Bears, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Purphoros, God of the Forge", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Carol has 18 life
    And Bob has 18 life

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice activates Purphoros, God of the Forge, Hill Giant is 3/3 by Alice's upkeep
    Given Alice controls "Purphoros, God of the Forge", "Hill Giant", 3 "Mountain"
    And Bob controls "Obsianus Golem"
    When Alice activates "Purphoros, God of the Forge"
    And the stack resolves
    Then "Obsianus Golem" is 4/6
    When the game advances to Alice's upkeep
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice casts Purphoros, God of the Forge and Bob casts Craw Wurm, Bob has 20 life
    Given Alice controls 4 "Mountain"
    And Alice has "Purphoros, God of the Forge" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Alice casts "Purphoros, God of the Forge"
    And the game advances to Bob's precombat main phase
    And Bob casts "Craw Wurm"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice casts Purphoros, God of the Forge and Alice casts Firdoch Core, Bob has 20 life
    Given Alice controls 7 "Mountain"
    And Alice has "Purphoros, God of the Forge", "Firdoch Core" in hand
    When Alice casts "Purphoros, God of the Forge"
    And the stack resolves
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice casts Vault Skirge, Alice has 20 life
    Given Alice controls "Purphoros, God of the Forge", 2 "Swamp"
    And Alice has "Vault Skirge" in hand
    When Alice casts "Vault Skirge"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice activates Purphoros, God of the Forge and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls "Purphoros, God of the Forge", 2 "Mountain", "Darksteel Citadel", "Forest"
    And Alice has "Animate Land" in hand
    When Alice activates "Purphoros, God of the Forge"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: Purphoros, God of the Forge is not a creature
    Given Alice controls "Purphoros, God of the Forge", "Hill Giant"
    And Bob controls "Hill Giant", "Fire Elemental"
    Then "Purphoros, God of the Forge" is not a creature

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: After Alice casts Seal of Strength, Purphoros, God of the Forge is not a creature
    Given Alice controls "Purphoros, God of the Forge", "Forest", "Craw Wurm", "Ancient Brontodon"
    And Alice has "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    And the stack resolves
    Then "Purphoros, God of the Forge" is not a creature

  @answered @model-labelled @proves:purphoros-god-of-the-forge
  Scenario: Purphoros, God of the Forge is not a creature (2)
    Given Alice controls "Purphoros, God of the Forge", "Hill Giant", "Fire Elemental"
    Then "Purphoros, God of the Forge" is not a creature
