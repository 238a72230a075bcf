Feature: Flamewake Phoenix

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Alice is asked may by Alice's precombat main phase
    Given Alice controls "Mountain", "Air Elemental"
    And Alice has "Flamewake Phoenix" in graveyard
    When the game advances to Alice's precombat main phase
    Then Alice is asked "may"

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Alice controls 1 tapped land by Alice's beginning of combat
    Given Alice controls "Mountain", "Craw Wurm"
    And Alice has "Flamewake Phoenix" in graveyard
    When the game advances to Alice's precombat main phase
    And Alice answers "may" with no
    And the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Flamewake Phoenix"
    And "Flamewake Phoenix" has flying
    And "Flamewake Phoenix" has haste
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Alice can decline to attack
    Given Alice controls "Mountain", "Watchwolf"
    And Alice has "Flamewake Phoenix" in graveyard
    And Bob controls "Air Elemental"
    Then Alice can decline to attack

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Alice can decline to attack (2)
    Given Alice controls "Mountain", "Giant Spider"
    And Alice has "Flamewake Phoenix" in graveyard
    Then Alice can decline to attack

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Alice has 1 Flamewake Phoenix in graveyard by Alice's beginning of combat
    Given Alice controls "Ancient Brontodon"
    And Alice has "Flamewake Phoenix" in graveyard
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice has 1 "Flamewake Phoenix" in graveyard

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Alice cannot decline to attack
    Given Alice controls "Flamewake Phoenix", "Hill Giant"
    Then Alice cannot decline to attack

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Bob can decline to attack
    Given it is Bob's upkeep
    And Alice controls "Mountain", "Craw Wurm"
    And Alice has "Flamewake Phoenix" in graveyard
    Then Bob can decline to attack

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Flamewake Phoenix triggered 0 times by Alice's beginning of combat
    Given Alice controls "Merfolk of the Pearl Trident"
    And Alice has "Flamewake Phoenix" in graveyard
    When the game advances to Alice's beginning of combat
    Then "Flamewake Phoenix" triggered 0 times

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: Alice has priority by Alice's beginning of combat
    Given Alice controls "Air Elemental"
    And Alice has "Flamewake Phoenix" in graveyard
    And Bob controls "Mountain"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:flamewake-phoenix
  Scenario: After Alice casts Evacuation, Alice has priority
    Given Alice controls 4 "Mountain", "Fire Elemental", 2 "Island"
    And Alice has "Evacuation" in hand
    And Alice has "Flamewake Phoenix" in graveyard
    When the game advances to Alice's beginning of combat
    And Alice casts "Evacuation"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has priority
