Feature: Slumbering Cerberus

  @answered @model-labelled @proves:slumbering-cerberus
  Scenario: After Alice casts Murder targeting Air Elemental, Slumbering Cerberus is untapped by Bob's end step
    Given Alice controls tapped "Slumbering Cerberus", "Air Elemental", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Air Elemental"
    And the game advances to Bob's end step
    Then "Slumbering Cerberus" is untapped

  @answered @model-labelled @proves:slumbering-cerberus
  Scenario: Slumbering Cerberus is tapped by Alice's upkeep
    Given Alice controls tapped "Slumbering Cerberus"
    When the game advances to Alice's upkeep
    Then "Slumbering Cerberus" is tapped

  @answered @model-labelled @proves:slumbering-cerberus
  Scenario: After Bob casts Murder targeting Obsianus Golem, Slumbering Cerberus is untapped by Bob's end step
    Given it is Bob's precombat main phase
    And Alice controls tapped "Slumbering Cerberus"
    And Bob controls "Obsianus Golem", 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Obsianus Golem"
    And the game advances to Bob's end step
    And the stack resolves
    Then "Slumbering Cerberus" is untapped

  @answered @model-labelled @proves:slumbering-cerberus
  Scenario: After Alice casts Vindicate targeting Jace Beleren, Slumbering Cerberus is tapped by Bob's end step
    Given Alice controls tapped "Slumbering Cerberus", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Vindicate" targeting "Jace Beleren"
    And the game advances to Bob's end step
    Then "Slumbering Cerberus" is tapped

  @answered @model-labelled @proves:slumbering-cerberus
  Scenario: After Alice casts Murder targeting Merfolk of the Pearl Trident, Slumbering Cerberus is tapped
    Given Alice controls tapped "Slumbering Cerberus", "Merfolk of the Pearl Trident", 2 "Swamp", "Island"
    And Alice has "Murder" in hand
    When the game advances to Bob's end step
    And Alice casts "Murder" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Slumbering Cerberus" is tapped
