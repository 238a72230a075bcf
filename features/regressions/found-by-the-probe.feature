Feature: Faults that random play has found

  @cr:601.2g
  Scenario: An animated Ashnod's Altar that eats itself makes mana only once
    Given Alice controls "Ashnod's Altar", "Animate Artifact", "Grizzly Bears"
    And "Animate Artifact" is attached to "Ashnod's Altar"
    And Alice has "Juggernaut" in hand
    When Alice casts "Juggernaut" paying with "Ashnod's Altar", "Ashnod's Altar"
    And the stack resolves
    Then Alice controls "Juggernaut"
    And Alice has "Grizzly Bears", "Ashnod's Altar" in graveyard

  @cr:601.2g
  Scenario: The land that makes the other lands creatures is the last that can be sacrificed for mana
    Given Alice controls "Ashnod's Altar", "Kormus Bell", tapped "Urborg, Tomb of Yawgmoth", tapped "Forest"
    And Alice has "Juggernaut" in hand
    When Alice casts "Juggernaut" paying with "Ashnod's Altar", "Ashnod's Altar"
    And the stack resolves
    Then Alice controls "Juggernaut"
    And Alice has "Forest", "Urborg, Tomb of Yawgmoth" in graveyard

  @cr:614.12
  Scenario: A creature that is to enter tapped is already judged as tapped for the next replacement
    Given the card:
      """
      CARD Warm Welcome
      COST 1
      TYPE Enchantment
      STATIC
        affect creature & untapped, set-colors(red)
      STATIC
        as-enters creature & !red
          put-counters 1, +1/+1, that-object
      END
      """
    And Alice controls "Warm Welcome", 2 "Swamp"
    And Alice has "Embraal Bruiser" in hand
    When Alice casts "Embraal Bruiser"
    And the stack resolves
    Then "Embraal Bruiser" is tapped
    And "Embraal Bruiser" has 1 +1/+1 counter

  @cr:104.4b
  Scenario: Turns that repeat for ever with nothing to decide are a draw
    Given the card:
      """
      CARD Stalemate
      COST 1
      TYPE Enchantment
      STATIC
        cant loses-game(player)
      END
      """
    And Alice controls "Stalemate", "Copper Tablet"
    And Alice's library is empty
    And Bob's library is empty
    When the game is played out at random
    Then the game is a draw

  @cr:104.4b
  Scenario: A Serpent that can't be sacrificed loops to a draw, though a bystander counts resolutions
    Given it is Alice's end step
    And Alice controls "Island", "Sea Serpent", "Assault Suit", "Sizzling Soloist"
    And "Assault Suit" is attached to "Sea Serpent"
    When the game advances to Bob's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then the game is a draw

  @cr:601.2g
  Scenario: The Liege that keeps a land a Forest can't be sacrificed for mana while that Forest is still needed
    Given Alice controls "Gaea's Liege", "Ashnod's Altar", "Tundra", tapped "Forest"
    And Alice has "Giant Spider" in hand
    And Alice has {U} in her mana pool
    When Alice activates "Gaea's Liege" targeting "Tundra"
    And the stack resolves
    And these choices are made:
      """
      P0 priority: cast "Giant Spider"#5
      """
    Then the stack is "Giant Spider"
    And "Tundra" is tapped
    And Alice has "Gaea's Liege" in graveyard

  @cr:601.2g
  Scenario: The only creature can be sacrificed for mana, so that the land which it keeps a Forest gives blue again
    Given Alice controls "Gaea's Liege", "Ashnod's Altar", "Island", tapped "Forest"
    And Alice has "Wind Drake" in hand
    When Alice activates "Gaea's Liege" targeting "Island"
    And the stack resolves
    And Alice casts "Wind Drake" paying with "Ashnod's Altar" and "Island"
    Then the stack is "Wind Drake"
    And "Island" is tapped
    And Alice has "Gaea's Liege" in graveyard

  @cr:601.2g
  Scenario: A land that counts a Treasure is tapped before the Treasure is sacrificed
    Given Alice controls "Tolarian Academy", "Careening Mine Cart", "Treasure"
    And Alice has "Lurking Roper" in hand
    When Alice casts "Lurking Roper" paying with "Treasure", "Tolarian Academy"
    Then the stack has 1 object

  @cr:601.2g
  Scenario: A Treasure that pays for a land's ability is no longer counted by it
    Given Alice controls "Gonti, Lord of Luxury", "Blackblade Reforged", "Jade-Cast Sentinel", "Treasure", "Uthros, Titanic Godcore"
    And "Uthros, Titanic Godcore" has 12 charge counters
    And Alice has "Phantom Warrior" in hand
    Then Alice cannot cast "Phantom Warrior" because of cost

  @cr:605.1b
  Scenario: Each of two triggered mana abilities must give the color that the cost needs
    Given Alice controls 2 "Forest", "Regal Behemoth"
    And Alice is the monarch
    And Alice has "Aetherstorm Roc" in hand
    When Alice casts "Aetherstorm Roc"
    Then the stack is "Aetherstorm Roc"

  @cr:119.4
  Scenario: Life that a land's damage takes can't also pay for a spell
    Given Alice has 2 life
    And Alice controls "Nomad Stadium", "Plains"
    And Alice has "Porcelain Legionnaire" in hand
    Then Alice cannot cast "Porcelain Legionnaire" because of cost

  @cr:119.4 @cr:605.1b
  Scenario: Nor can the life that a triggered mana ability takes
    Given Alice has 2 life
    And Alice controls "Overabundance", "Mountain"
    And Alice has "Porcelain Legionnaire" in hand
    Then Alice cannot cast "Porcelain Legionnaire" because of cost

  @cr:613.1f
  Scenario: Abilities that are gained from two graveyards keep their numbers from turn to turn
    Given Alice controls "Necrotic Ooze"
    And Alice has "Prodigal Sorcerer" in graveyard
    And Bob has "Royal Assassin" in graveyard
    When the game advances to Bob's upkeep
    And Alice activates ability 1 of "Necrotic Ooze" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And the game's invariants hold

  Scenario: Jade Statue is no longer offered after combat, though a land that changes the others could have been sacrificed for it
    Given it is Alice's end of combat step
    And Bob controls "Plains", "Kormus Bell"
    And Alice controls "Jade Statue", "Urborg, Tomb of Yawgmoth", "Ashnod's Altar"
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's postcombat main phase
    And Alice cannot activate "Jade Statue"
    And the game's invariants hold

  @cr:800.4a @cr:610.3
  Scenario: A player leaves with a creature that keeps one card away, and with another that they don't own
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains", 5 "Swamp"
    And Alice has "Fairgrounds Warden", "Rise from the Grave" in hand
    And Carol controls "Grizzly Bears"
    And Carol has "Hill Giant" in graveyard
    When Alice casts "Fairgrounds Warden" paying with 3 "Plains"
    And the stack resolves
    And Alice casts "Rise from the Grave" targeting "Hill Giant"
    And the stack resolves
    And Alice concedes
    Then Alice loses by concession
    And Carol controls "Grizzly Bears"
    And Carol has "Hill Giant" in exile
    And the game's invariants hold
