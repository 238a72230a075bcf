Feature: Extraplanar Lens

  Background:
    Given the players are Alice, Bob and Carol
    And Alice has "Extraplanar Lens" in hand
    And Alice has {C}{C}{C} in her mana pool

  @proves:extraplanar-lens
  Scenario: Lands with the exiled land's name make one more mana, for whoever taps them
    Given Alice controls "Forest" as "first", "Forest" as "second", "Snow-Covered Forest", "Sol Ring"
    And Carol controls "Forest"
    When Alice casts "Extraplanar Lens"
    And the stack resolves
    Then Alice is asked "target" with options "first", "second", "Snow-Covered Forest"
    When Alice answers "target" with "first"
    And Alice answers "may" with yes
    And Alice taps "Snow-Covered Forest" for {G}
    Then Alice has {G} in her mana pool
    And Alice has "Forest" in exile
    When Alice taps "second" for {G}
    Then Alice has {G}{G}{G} in her mana pool
    When Carol taps Carol's "Forest" for {G}
    Then Carol has {G}{G} in her mana pool
    And Bob has no mana in his mana pool
    And Alice has {G}{G}{G} in her mana pool

  @proves:extraplanar-lens
  Scenario: The land stays exiled, and the extra mana helps to pay
    Given Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice will answer "may" with yes
    When Alice casts "Extraplanar Lens"
    And the game advances to turn 7
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Forest"
    And Alice can cast "Grizzly Bears"

  @proves:extraplanar-lens
  Scenario: With nothing exiled by it, it does nothing
    Given Alice controls "Forest"
    And Alice has "Forest" in exile
    And Alice has "Ornithopter" in hand
    And Alice will answer "may" with no
    When Alice casts "Extraplanar Lens"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice taps "Forest" for {G}
    Then Alice has {G} in her mana pool
    And "Extraplanar Lens" triggered 1 time

  @proves:extraplanar-lens
  Scenario: A card that has left exile no longer counts
    Given Alice controls 2 "Plains"
    And Alice has "Pull from Eternity" in hand
    And Alice will answer "may" with yes
    And Bob controls "Plains"
    When Alice casts "Extraplanar Lens"
    And the stack resolves
    And Alice casts "Pull from Eternity" targeting "Plains" in exile
    And the stack resolves
    And Bob taps Bob's "Plains" for {W}
    Then Bob has {W} in his mana pool

  @proves:extraplanar-lens
  Scenario: The extra mana goes to the land's controller, whoever owns it and whoever's turn it is
    Given it is Bob's upkeep
    And Alice controls "Vedalken Orrery", "Forest"
    And Carol controls "Forest" as "borrowed"
    And "borrowed" is owned by Bob
    And Alice will answer "may" with yes
    When Alice casts "Extraplanar Lens"
    And the stack resolves
    And Carol taps "borrowed" for {G}
    Then Carol has {G}{G} in her mana pool
    And Bob has no mana in his mana pool

  @proves:extraplanar-lens
  Scenario: What has the name and is no land makes nothing more
    Given Alice controls "Sol Ring" as "rooted", "Sol Ring" as "plain", "Song of the Dryads"
    And "Song of the Dryads" is attached to "rooted"
    And Alice will answer "may" with yes
    When Alice casts "Extraplanar Lens"
    And the stack resolves
    And Alice taps "plain" for {C}{C}
    Then Alice has "Sol Ring" in exile
    And Alice has {C}{C} in her mana pool
