Feature: Faerie Artisans

  @answered @model-labelled @proves:faerie-artisans
  Scenario: After Alice casts Faerie Artisans and Bob casts Craw Wurm, Alice's Craw Wurm is an artifact
    Given Alice controls 4 "Island"
    And Alice has "Faerie Artisans" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    Then "Faerie Artisans" in hand has flying
    When Alice casts "Faerie Artisans"
    And the game advances to Bob's precombat main phase
    And Bob casts "Craw Wurm"
    And the stack resolves
    Then Alice controls 1 "Craw Wurm"
    And Bob controls 1 "Craw Wurm"
    And Alice's "Craw Wurm" is an artifact

  @answered @model-labelled @proves:faerie-artisans
  Scenario: After Alice casts Faerie Artisans and Bob casts Dragon Fodder, Alice controls no Goblin Token
    Given Alice controls 4 "Island"
    And Alice has "Faerie Artisans" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Dragon Fodder" in hand
    When Alice casts "Faerie Artisans"
    And the game advances to Bob's precombat main phase
    And Bob casts "Dragon Fodder"
    And the stack resolves
    Then Alice controls no "Goblin Token"

  @answered @model-labelled @proves:faerie-artisans
  Scenario: After Alice casts Faerie Artisans and Bob casts Merfolk of the Pearl Trident, Alice controls no Grizzly Bears
    Given Alice controls 4 "Island"
    And Alice has "Faerie Artisans" in hand
    And Bob controls 2 "Forest", "Island"
    And Bob has "Grizzly Bears", "Merfolk of the Pearl Trident" in hand
    When Alice casts "Faerie Artisans"
    And the game advances to Bob's precombat main phase
    And Bob casts "Grizzly Bears"
    And the stack resolves
    And Bob casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice controls no "Grizzly Bears"

  @answered @model-labelled @proves:faerie-artisans
  Scenario: After Alice casts Faerie Artisans and Bob casts Garruk Wildspeaker, Alice controls no Garruk Wildspeaker
    Given Alice controls 4 "Island"
    And Alice has "Faerie Artisans" in hand
    And Bob controls 4 "Forest"
    And Bob has "Garruk Wildspeaker" in hand
    When Alice casts "Faerie Artisans"
    And the game advances to Bob's precombat main phase
    And Bob casts "Garruk Wildspeaker"
    And the stack resolves
    Then Alice controls no "Garruk Wildspeaker"

  @answered @model-labelled @proves:faerie-artisans
  Scenario: After Alice casts Faerie Artisans and Bob casts Grizzly Bears, Alice has 20 life
    Given Alice controls 4 "Island", "Moonlit Wake"
    And Alice has "Faerie Artisans" in hand
    And Bob controls 5 "Mountain", 2 "Forest"
    And Bob has "Fire Elemental", "Grizzly Bears" in hand
    When Alice casts "Faerie Artisans"
    And the game advances to Bob's precombat main phase
    And Bob casts "Fire Elemental"
    And the stack resolves
    And Bob casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 20 life
