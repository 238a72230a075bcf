Feature: Fabrication Foundry

  @proves:fabrication-foundry
  Scenario: Its white mana pays for an artifact spell and for no other
    Given Alice controls "Fabrication Foundry"
    And Alice has "Sol Ring", "Savannah Lions" in hand
    Then Alice cannot cast "Savannah Lions" because of cost
    And Alice can tap "Fabrication Foundry" for {W}
    When Alice taps "Fabrication Foundry" for {W}
    Then Alice has {W} in her mana pool
    And Bob has no mana in his mana pool
    And "Fabrication Foundry" is tapped
    And Alice cannot cast "Savannah Lions" because of cost
    When Alice casts "Sol Ring"
    And the stack resolves
    Then Alice controls "Sol Ring"

  @proves:fabrication-foundry
  Scenario: Its mana pays for an artifact's ability and for no other
    Given the card:
      """
      CARD Test Trinket
      COST 0
      TYPE Artifact
      ACTIVATED {1}
        gain-life you, 1
      END
      """
    And Alice controls "Fabrication Foundry", "Test Trinket", "Pia Nalaar", "Grizzly Bears"
    Then Alice cannot activate ability 2 of "Pia Nalaar" because of cost
    When Alice activates "Test Trinket"
    And the stack resolves
    Then Alice has 21 life
    And "Fabrication Foundry" is tapped

  @proves:fabrication-foundry
  Scenario: Its mana doesn't pay what an artifact's triggered ability asks for
    Given Alice controls "Fabrication Foundry", "Soul Net", "Grizzly Bears", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice was never asked "may"
    And Alice has 20 life

  @proves:fabrication-foundry
  Scenario: Artifacts exiled with a total mana value of X return an artifact card of X or less
    Given Alice controls "Fabrication Foundry", 4 "Plains", "Torch Gauntlet", "Black Vise", "Jade Statue", "Glasses of Urza"
    And Alice has "Filigree Familiar", "Sol Ring", "Jayemdae Tome", "Grizzly Bears" in graveyard
    And Bob has "Ornithopter" in graveyard
    Then Alice can activate ability 2 of "Fabrication Foundry" with X=3 targeting "Sol Ring"
    And Alice cannot activate ability 2 of "Fabrication Foundry" with X=3 targeting "Jayemdae Tome" because of target
    And Alice cannot activate ability 2 of "Fabrication Foundry" with X=3 targeting "Grizzly Bears" because of target
    And Alice cannot activate ability 2 of "Fabrication Foundry" with X=3 targeting "Ornithopter" because of target
    When Alice activates ability 2 of "Fabrication Foundry" with X=3 targeting "Filigree Familiar"
    Then Alice cannot answer "cost" with "Torch Gauntlet"
    And Alice cannot answer "cost" with "Torch Gauntlet", "Black Vise", "Glasses of Urza"
    When Alice answers "cost" with "Torch Gauntlet", "Black Vise"
    And the stack resolves
    Then Alice controls "Filigree Familiar", "Jade Statue", 3 tapped "Plains", tapped "Fabrication Foundry"
    And Alice has "Torch Gauntlet", "Black Vise" in exile

  @proves:fabrication-foundry
  Scenario: It can't exile itself, a creature, or the opponent's artifact
    Given Alice controls "Fabrication Foundry", 3 "Plains", "Grizzly Bears"
    And Alice has "Ornithopter" in graveyard
    And Bob controls "Sol Ring"
    Then Alice cannot activate ability 2 of "Fabrication Foundry" because of cost

  @proves:fabrication-foundry
  Scenario: The second ability needs white mana from elsewhere
    Given Alice controls "Fabrication Foundry", 3 "Mountain", "Ornithopter"
    And Alice has "Black Lotus" in graveyard
    Then Alice cannot activate ability 2 of "Fabrication Foundry" because of cost

  @proves:fabrication-foundry
  Scenario: With only one way to reach X, nothing is asked
    Given Alice controls "Fabrication Foundry", 3 "Plains", "Torch Gauntlet", "Black Vise"
    And Alice has "Filigree Familiar" in graveyard
    When Alice activates ability 2 of "Fabrication Foundry" with X=3 targeting "Filigree Familiar"
    And the stack resolves
    Then Alice controls "Filigree Familiar"

  @proves:fabrication-foundry
  Scenario: The second ability waits for a main phase
    Given it is Alice's upkeep
    And Alice controls "Fabrication Foundry", 3 "Plains", "Ornithopter"
    And Alice has "Black Lotus" in graveyard
    Then Alice cannot activate ability 2 of "Fabrication Foundry" because of timing
