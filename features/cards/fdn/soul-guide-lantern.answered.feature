Feature: Soul-Guide Lantern

  @answered @model-labelled @proves:soul-guide-lantern
  Scenario: After Alice casts Soul-Guide Lantern and Alice activates ability 1 of Soul-Guide Lantern, Alice has 1 Soul-Guide Lantern in graveyard
    Given Alice controls "Forest"
    And Alice has "Soul-Guide Lantern" in hand
    And Bob has "Savannah Lions", "Hill Giant" in graveyard
    When Alice casts "Soul-Guide Lantern"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with "Hill Giant" in graveyard
    Then Bob has 1 "Hill Giant" in exile
    And Alice can activate ability 1 of "Soul-Guide Lantern"
    And Alice cannot activate ability 2 of "Soul-Guide Lantern" because of cost
    When Alice activates ability 1 of "Soul-Guide Lantern"
    Then Alice has 1 "Soul-Guide Lantern" in graveyard
    When the stack resolves
    Then Bob has 1 "Savannah Lions" in exile
    And Alice has 1 "Soul-Guide Lantern" in graveyard

  @answered @model-labelled @proves:soul-guide-lantern
  Scenario: After Alice activates ability 2 of Soul-Guide Lantern, Bob has 0 cards in hand
    Given Alice controls "Soul-Guide Lantern", "Forest"
    Then Alice can activate ability 2 of "Soul-Guide Lantern"
    When Alice activates ability 2 of "Soul-Guide Lantern"
    Then Alice has 1 "Soul-Guide Lantern" in graveyard
    When the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:soul-guide-lantern
  Scenario: After Alice activates ability 1 of Soul-Guide Lantern, Bob has 1 Scathe Zombies in exile
    Given the players are Alice, Bob and Carol
    And Alice controls "Soul-Guide Lantern"
    And Bob has "Scathe Zombies" in graveyard
    And Carol has "Grizzly Bears" in graveyard
    When Alice activates ability 1 of "Soul-Guide Lantern"
    And the stack resolves
    Then Carol has 1 "Grizzly Bears" in exile
    And Bob has 1 "Scathe Zombies" in exile

  @answered @model-labelled @proves:soul-guide-lantern
  Scenario: Alice cannot activate ability 2 of Soul-Guide Lantern
    Given Alice controls tapped "Soul-Guide Lantern", "Forest"
    Then Alice cannot activate ability 1 of "Soul-Guide Lantern"
    And Alice cannot activate ability 2 of "Soul-Guide Lantern"

  @answered @model-labelled @proves:soul-guide-lantern
  Scenario: After Alice casts Soul-Guide Lantern and Alice activates ability 1 of Soul-Guide Lantern, Bob has 2 cards in exile by Bob's precombat main phase
    Given Alice controls "Forest"
    And Alice has "Soul-Guide Lantern" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Bob has "Bonesplitter" in graveyard
    When Bob casts "Shock" targeting Bob
    And the game advances to Alice's precombat main phase
    And Alice casts "Soul-Guide Lantern"
    And the stack resolves
    And Alice answers "target" with "Bonesplitter" in graveyard
    And Alice activates ability 1 of "Soul-Guide Lantern"
    And the game advances to Bob's precombat main phase
    Then Bob has 2 cards in exile
