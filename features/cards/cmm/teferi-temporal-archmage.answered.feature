Feature: Teferi, Temporal Archmage

  @answered @model-labelled @proves:teferi-temporal-archmage
  Scenario: After Alice activates ability 2 of Teferi, Temporal Archmage and Alice activates ability 1 of Teferi, Temporal Archmage, Alice did not look at Savannah Lions
    Given Alice controls "Teferi, Temporal Archmage", "Obsianus Golem", "Wall of Stone", "Seal of Fire"
    And Alice has 2 "Craw Wurm", "Ancient Brontodon", "Grizzly Bears" on top of her library
    And Bob controls "Gray Ogre"
    And Bob has "Merfolk of the Pearl Trident", "Forest", "Savannah Lions" on top of his library
    And "Teferi, Temporal Archmage" has 15 loyalty
    Then Alice can activate ability 3 of "Teferi, Temporal Archmage"
    And "Teferi, Temporal Archmage" has can be your commander
    And Alice can activate ability 2 of "Teferi, Temporal Archmage" targeting "Teferi, Temporal Archmage"
    And Alice cannot activate ability 2 of "Teferi, Temporal Archmage" targeting "Teferi, Temporal Archmage", "Obsianus Golem", "Wall of Stone", "Seal of Fire", "Gray Ogre"
    And Alice can activate ability 2 of "Teferi, Temporal Archmage" targeting "Teferi, Temporal Archmage", "Wall of Stone", "Seal of Fire", "Gray Ogre"
    When Alice activates ability 2 of "Teferi, Temporal Archmage" targeting "Teferi, Temporal Archmage", "Wall of Stone", "Seal of Fire", "Gray Ogre"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Teferi, Temporal Archmage"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Teferi, Temporal Archmage Emblem"
    And Bob controls no "Teferi, Temporal Archmage Emblem"
    When Alice activates ability 1 of "Teferi, Temporal Archmage"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Savannah Lions" in library
    And Alice cannot answer "choose" with Alice's "Filler" in library
    When Alice answers "choose" with "Ancient Brontodon"
    Then "Teferi, Temporal Archmage" has 5 loyalty counters
    And Alice looked at "Grizzly Bears"
    And Alice has "Filler" on top of her library
    And Alice has 0 cards in exile
    And Bob did not look at "Ancient Brontodon"
    And Alice did not look at "Savannah Lions"

  @answered @model-labelled @proves:teferi-temporal-archmage
  Scenario: After Alice activates ability 3 of Teferi, Temporal Archmage and Alice activates ability 2 of Teferi, Temporal Archmage, Alice can activate ability 1 of Jace Beleren
    Given Alice controls "Teferi, Temporal Archmage", "Jace Beleren"
    And Bob controls "Craw Wurm", "Scathe Zombies"
    And "Teferi, Temporal Archmage" has 15 loyalty
    When Alice activates ability 3 of "Teferi, Temporal Archmage"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Teferi, Temporal Archmage" targeting "Teferi, Temporal Archmage", "Jace Beleren", "Craw Wurm", "Scathe Zombies"
    Then Alice can activate ability 1 of "Jace Beleren"

  @answered @model-labelled @proves:teferi-temporal-archmage
  Scenario: After Alice activates ability 1 of Teferi, Temporal Archmage, Alice did not look at Obsianus Golem
    Given Alice controls "Teferi, Temporal Archmage"
    And Alice has "Grizzly Bears", "Garruk Wildspeaker", "Obsianus Golem" on top of her library
    When Alice activates ability 1 of "Teferi, Temporal Archmage"
    And the stack resolves
    And Alice answers "choose" with "Garruk Wildspeaker"
    Then Alice controls 1 "Teferi, Temporal Archmage"
    And Alice did not look at "Obsianus Golem"

  @answered @model-labelled @proves:teferi-temporal-archmage
  Scenario: After Alice activates ability 2 of Teferi, Temporal Archmage and Alice casts Utter End, Alice controls 3 tapped lands
    Given Alice controls "Teferi, Temporal Archmage", "Rod of Ruin", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And Bob controls "Prodigal Sorcerer"
    When Alice activates ability 2 of "Teferi, Temporal Archmage" targeting "Teferi, Temporal Archmage", "Rod of Ruin", "Plains", "Prodigal Sorcerer"
    And Alice casts "Utter End" targeting "Teferi, Temporal Archmage"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:teferi-temporal-archmage
  Scenario: After Alice activates ability 3 of Teferi, Temporal Archmage and Alice activates ability 1 of Teferi, Temporal Archmage, Alice is asked choose
    Given Alice controls "Teferi, Temporal Archmage"
    And Alice has "Lava Spike" on top of her library
    And "Teferi, Temporal Archmage" has 15 loyalty
    When Alice activates ability 3 of "Teferi, Temporal Archmage"
    And the game advances to Bob's precombat main phase
    And Alice activates ability 1 of "Teferi, Temporal Archmage"
    And the stack resolves
    Then Alice is asked "choose"
