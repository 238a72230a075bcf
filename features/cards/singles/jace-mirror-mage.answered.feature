Feature: Jace, Mirror Mage

  @answered @model-labelled @proves:jace-mirror-mage
  Scenario: After Alice casts Jace, Mirror Mage and Alice activates ability 2 of Jace, Mirror Mage, Bob has 1 cards in hand
    Given Alice controls 3 "Island"
    And Alice has "Jace, Mirror Mage", "Air Elemental" in hand
    And Bob has "Darksteel Citadel" in hand
    Then "Jace, Mirror Mage" in hand has kicker {2}
    When Alice casts "Jace, Mirror Mage"
    And the stack resolves
    Then Alice can activate ability 1 of "Jace, Mirror Mage"
    When Alice activates ability 2 of "Jace, Mirror Mage"
    And the stack resolves
    Then Alice controls 1 "Jace, Mirror Mage"
    And "Jace, Mirror Mage" has 4 loyalty counters
    And Alice has 2 cards in hand
    And "Darksteel Citadel" was not revealed
    And Alice cannot activate ability 1 of "Jace, Mirror Mage"
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:jace-mirror-mage
  Scenario: After Alice casts Jace, Mirror Mage using kicker, Bob controls no Jace, Mirror Mage
    Given Alice controls 5 "Island"
    And Alice has "Jace, Mirror Mage" in hand
    When Alice casts "Jace, Mirror Mage" using kicker
    And the stack resolves
    Then Alice controls 2 "Jace, Mirror Mage"
    And Bob controls no "Jace, Mirror Mage"

  @answered @model-labelled @proves:jace-mirror-mage
  Scenario: After Alice activates ability 1 of Jace, Mirror Mage and Alice activates ability 2 of Jace, Mirror Mage, Hill Giant was revealed
    Given Alice controls "Jace, Mirror Mage"
    And Alice has "Obsianus Golem", "Savannah Lions", "Air Elemental", "Hill Giant" on top of her library
    When Alice activates ability 1 of "Jace, Mirror Mage"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with "Savannah Lions" in library
    And Alice cannot answer "scry" with "Air Elemental" in library
    When Alice answers "scry" with "Obsianus Golem", "Savannah Lions"
    And Alice answers "order-cards" with "Obsianus Golem", "Savannah Lions"
    Then "Jace, Mirror Mage" has 5 loyalty counters
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Jace, Mirror Mage"
    And the stack resolves
    Then "Jace, Mirror Mage" has 1 loyalty counters
    And "Hill Giant" was revealed

  @answered @model-labelled @proves:jace-mirror-mage
  Scenario: After Alice casts Jace, Mirror Mage, Alice can activate ability 1 of Jace, Mirror Mage
    Given Alice controls 3 "Island"
    And Alice has "Jace, Mirror Mage" in hand
    When Alice casts "Jace, Mirror Mage"
    And the top of the stack resolves
    Then Alice can activate ability 1 of "Jace, Mirror Mage"

  @answered @model-labelled @proves:jace-mirror-mage
  Scenario: After Alice casts Jace, Mirror Mage using kicker and Alice casts Utter End, Jace, Mirror Mage is not legendary
    Given Alice controls 5 "Island", 3 "Plains", "Swamp"
    And Alice has "Jace, Mirror Mage", "Utter End" in hand
    When Alice casts "Jace, Mirror Mage" using kicker
    And the top of the stack resolves
    And Alice casts "Utter End" targeting "Jace, Mirror Mage"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Jace, Mirror Mage" has 1 loyalty counters
    And "Jace, Mirror Mage" is not legendary

  @answered @model-labelled @proves:jace-mirror-mage
  Scenario: After Alice activates ability 2 of Jace, Mirror Mage, Jace, Mirror Mage has 2 time counters
    Given Alice controls "Jace, Mirror Mage"
    And Alice has "Obsianus Golem" on top of her library
    And "Jace, Mirror Mage" has 15 loyalty
    And "Jace, Mirror Mage" has 2 time counters
    When Alice activates ability 2 of "Jace, Mirror Mage"
    And the stack resolves
    Then "Jace, Mirror Mage" has 2 time counters

  @answered @model-labelled @proves:jace-mirror-mage
  Scenario: After Alice activates ability 1 of Jace, Mirror Mage, Alice has priority
    Given Alice controls "Jace, Mirror Mage"
    And Alice has "Pearled Unicorn", "Seal of Fire" on top of her library
    When Alice activates ability 1 of "Jace, Mirror Mage"
    And the stack resolves
    And Alice answers "scry" with nothing
    And Alice answers "order-cards" with "Seal of Fire", "Pearled Unicorn"
    Then Alice has priority
