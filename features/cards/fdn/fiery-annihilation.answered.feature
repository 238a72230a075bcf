Feature: Fiery Annihilation

  @answered @model-labelled @proves:fiery-annihilation
  Scenario: After Alice casts Fiery Annihilation targeting Pearled Unicorn then Echo Circlet, Bob has 2 cards in exile by Bob's precombat main phase
    Given Alice controls 3 "Mountain"
    And Alice has "Fiery Annihilation" in hand
    And Bob controls "Pearled Unicorn", "Echo Circlet"
    And "Echo Circlet" is attached to "Pearled Unicorn"
    Then Alice cannot cast "Fiery Annihilation" targeting "Mountain"
    And Alice can cast "Fiery Annihilation" targeting "Pearled Unicorn" then nothing
    And Alice can cast "Fiery Annihilation" targeting "Pearled Unicorn" then "Echo Circlet"
    When Alice casts "Fiery Annihilation" targeting "Pearled Unicorn" then "Echo Circlet"
    And the game advances to Bob's precombat main phase
    Then Bob has 2 cards in exile

  @answered @model-labelled @proves:fiery-annihilation
  Scenario: After Alice casts Fiery Annihilation targeting Obsianus Golem then nothing, Ancient Brontodon has no damage
    Given Alice controls 3 "Mountain", "Bonesplitter"
    And Alice has "Fiery Annihilation" in hand
    And Bob controls "Obsianus Golem", "Ancient Brontodon"
    Then Alice cannot cast "Fiery Annihilation" targeting "Obsianus Golem" then "Bonesplitter"
    When Alice casts "Fiery Annihilation" targeting "Obsianus Golem" then nothing
    And the stack resolves
    Then "Obsianus Golem" has 5 damage
    And Bob controls 1 "Obsianus Golem"
    And "Ancient Brontodon" has no damage

  @answered @model-labelled @proves:fiery-annihilation
  Scenario: Alice cannot cast Fiery Annihilation targeting Savannah Lions then Unholy Strength
    Given Alice controls 3 "Mountain", "Bonesplitter"
    And Alice has "Fiery Annihilation" in hand
    And Bob controls "Savannah Lions", "Unholy Strength"
    And "Unholy Strength" is attached to "Savannah Lions"
    And "Bonesplitter" is attached to "Savannah Lions"
    Then Alice cannot cast "Fiery Annihilation" targeting "Savannah Lions" then "Unholy Strength"

  @answered @model-labelled @proves:fiery-annihilation
  Scenario: Alice cannot cast Fiery Annihilation targeting Ancient Brontodon then Echo Circlet, Bonesplitter
    Given Alice controls 3 "Mountain", "Ancient Brontodon", "Echo Circlet"
    And Alice has "Fiery Annihilation" in hand
    And Bob controls "Bonesplitter"
    And "Echo Circlet" is attached to "Ancient Brontodon"
    And "Bonesplitter" is attached to "Ancient Brontodon"
    Then Alice cannot cast "Fiery Annihilation" targeting "Ancient Brontodon" then "Echo Circlet", "Bonesplitter"

  @answered @model-labelled @proves:fiery-annihilation
  Scenario: After Alice casts Fiery Annihilation and Alice casts Murder, Alice has 1 Ancient Brontodon in graveyard
    Given Alice controls 3 "Mountain", "Ancient Brontodon", 3 "Swamp"
    And Alice has "Fiery Annihilation", "Murder" in hand
    When Alice casts "Fiery Annihilation" targeting "Ancient Brontodon" then nothing
    And the game advances to Bob's end step
    And Alice casts "Murder" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice has 1 "Ancient Brontodon" in graveyard

  @answered @model-labelled @proves:fiery-annihilation
  Scenario: After Alice casts Fiery Annihilation targeting Zombie Token then Bonesplitter, Fiery Annihilation triggered 0 times
    Given Alice controls 3 "Mountain", "Zombie Token of Moan of the Unhallowed", "Bonesplitter"
    And Alice has "Fiery Annihilation" in hand
    And "Bonesplitter" is attached to "Zombie Token"
    When Alice casts "Fiery Annihilation" targeting "Zombie Token" then "Bonesplitter"
    And the stack resolves
    Then "Fiery Annihilation" triggered 0 times
