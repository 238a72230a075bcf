Feature: Reliquary Tower

  @answered @model-labelled @proves:reliquary-tower
  Scenario: After Alice taps Reliquary Tower for {C}, Bob is asked discard by Bob's precombat main phase
    Given it is Bob's end step
    And Alice controls "Reliquary Tower"
    And Bob has "Air Elemental", "Craw Wurm", 3 "Savannah Lions", "Hill Giant", "Scathe Zombies", "Ancient Brontodon" in hand
    Then Alice can tap "Reliquary Tower" for {C}
    When Alice taps "Reliquary Tower" for {C}
    Then Bob has no mana in his mana pool
    And "Reliquary Tower" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Bob's precombat main phase
    Then Bob is asked "discard"

  @answered @model-labelled @proves:reliquary-tower
  Scenario: Bob is asked discard by Alice's precombat main phase
    Given Alice controls "Reliquary Tower"
    And Alice has "Taiga" in hand
    And Bob has "Savannah Lions", 2 "Merfolk of the Pearl Trident", 2 "Reach Through Mists", "Lightning Helix", "Obsianus Golem" in hand
    And Alice has 10 cards in hand
    When the game advances to Alice's precombat main phase
    Then Bob is asked "discard"
