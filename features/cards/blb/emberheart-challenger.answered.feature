Feature: Emberheart Challenger

  @answered @model-labelled @proves:emberheart-challenger
  Scenario: After Alice casts Burst of Energy and Alice activates Prodigal Sorcerer, Alice can cast Ancient Brontodon in exile
    Given Alice controls "Emberheart Challenger", 2 "Plains", "Prodigal Sorcerer", 2 "Mountain", 4 "Forest"
    And Alice has "Burst of Energy" in hand
    And Alice has "Scathe Zombies", "Merfolk of the Pearl Trident", "Ancient Brontodon" on top of her library
    Then "Emberheart Challenger" has haste
    When Alice casts "Burst of Energy" targeting "Emberheart Challenger"
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Emberheart Challenger", "Emberheart Challenger"
    And Alice activates "Prodigal Sorcerer" targeting "Emberheart Challenger"
    And the game advances to Alice's precombat main phase
    Then Bob has 0 cards in exile
    When Alice activates "Prodigal Sorcerer" targeting "Emberheart Challenger"
    And the stack resolves
    Then Alice has 1 "Ancient Brontodon" in exile
    And Alice can cast "Ancient Brontodon" in exile

  @answered @model-labelled @proves:emberheart-challenger
  Scenario: After Bob activates Prodigal Sorcerer targeting Emberheart Challenger, Alice has 0 cards in exile
    Given Alice controls "Emberheart Challenger"
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Emberheart Challenger"
    And the stack resolves
    Then Alice has 0 cards in exile

  @answered @model-labelled @proves:emberheart-challenger
  Scenario: After Alice casts Shock targeting Emberheart Challenger, Alice cannot play Dryad Arbor in exile by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Emberheart Challenger", "Mountain"
    And Alice has "Shock" in hand
    And Alice has "Dryad Arbor" on top of her library
    When Alice casts "Shock" targeting "Emberheart Challenger"
    And Alice answers "order-triggers" with "Emberheart Challenger", "Emberheart Challenger"
    And the stack resolves
    Then Bob cannot play "Dryad Arbor" in exile
    When the game advances to Alice's precombat main phase
    Then Alice cannot play "Dryad Arbor" in exile
