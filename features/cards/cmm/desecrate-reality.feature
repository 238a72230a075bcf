Feature: Desecrate Reality

  @proves:desecrate-reality
  Scenario: Only an even mana value can be targeted
    Given Alice controls 7 "Forest"
    And Alice has "Desecrate Reality" in hand
    And Bob controls "Savannah Lions", "Grizzly Bears", "Scathe Zombies", "Hill Giant"
    Then Alice can cast "Desecrate Reality" targeting "Grizzly Bears"
    And Alice can cast "Desecrate Reality" targeting "Hill Giant"
    And Alice cannot cast "Desecrate Reality" targeting "Savannah Lions"
    And Alice cannot cast "Desecrate Reality" targeting "Scathe Zombies"

  @proves:desecrate-reality
  Scenario: Three colorless mana return a card of its caster's with an odd mana value
    Given Alice controls 3 "Wastes", 4 "Forest"
    And Alice has "Desecrate Reality" in hand
    And Alice has "Island", "Savannah Lions", "Grizzly Bears", "Scathe Zombies", "Hill Giant", "Air Elemental", "Shock" in graveyard
    And Bob has "Llanowar Elves" in graveyard
    When Alice casts "Desecrate Reality"
    And the stack resolves
    Then Alice is asked "choose" with options "Savannah Lions", "Scathe Zombies", "Air Elemental"
    When Alice answers "choose" with "Scathe Zombies"
    Then Alice has priority
    And Alice controls "Scathe Zombies"

  @proves:desecrate-reality
  Scenario: Two colorless mana return nothing
    Given Alice controls 2 "Wastes", 5 "Forest"
    And Alice has "Desecrate Reality" in hand
    And Alice has "Savannah Lions" in graveyard
    When Alice casts "Desecrate Reality"
    And the stack resolves
    Then Alice has "Savannah Lions" in graveyard
