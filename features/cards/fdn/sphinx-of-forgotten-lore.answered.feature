Feature: Sphinx of Forgotten Lore

  @answered @model-labelled @proves:sphinx-of-forgotten-lore
  Scenario: Sphinx of Forgotten Lore has flying
    Given Alice controls "Sphinx of Forgotten Lore"
    Then "Sphinx of Forgotten Lore" has flash
    And "Sphinx of Forgotten Lore" has flying

  @answered @model-labelled @proves:sphinx-of-forgotten-lore
  Scenario: After Alice attacks with Sphinx of Forgotten Lore, Walking Corpse, Alice cannot cast Shock in graveyard using flashback by Alice's precombat main phase
    Given Alice controls "Sphinx of Forgotten Lore", "Walking Corpse", "Mountain"
    And Alice has "Shock", "Lava Spike" in graveyard
    And Bob has "Divination" in graveyard
    When Alice attacks with "Sphinx of Forgotten Lore", "Walking Corpse"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Divination" in graveyard
    When Alice answers "target" with "Shock" in graveyard
    And the stack resolves
    Then Alice can cast "Shock" in graveyard using flashback
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Shock" in graveyard using flashback

  @answered @model-labelled @proves:sphinx-of-forgotten-lore
  Scenario: After Alice attacks with Sphinx of Forgotten Lore, Watchwolf, the stack has 0 objects
    Given Alice controls "Sphinx of Forgotten Lore", "Watchwolf"
    And Alice has "Ashcoat Bear" in graveyard
    And Bob has "Shock" in graveyard
    When Alice attacks with "Sphinx of Forgotten Lore", "Watchwolf"
    Then the stack has 0 objects

  @answered @model-labelled @proves:sphinx-of-forgotten-lore
  Scenario: After Alice attacks with Sphinx of Forgotten Lore, Alice cannot cast Vindicate in graveyard using flashback because of cost
    Given Alice controls "Sphinx of Forgotten Lore", "Wastes", "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Wastes"
    And Alice attacks with "Sphinx of Forgotten Lore"
    And combat ends
    Then Alice cannot cast "Vindicate" in graveyard using flashback because of cost
