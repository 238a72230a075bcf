Feature: Darksteel Monolith

  @answered @model-labelled @proves:darksteel-monolith
  Scenario: After Alice casts Reach Through Mists, Alice can cast Filler using Darksteel Monolith
    Given Alice controls "Darksteel Monolith", "Island"
    And Alice has "Reach Through Mists" in hand
    Then "Darksteel Monolith" has indestructible
    And Alice cannot cast "Reach Through Mists" using "Darksteel Monolith"
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice can cast "Filler" using "Darksteel Monolith"

  @answered @model-labelled @proves:darksteel-monolith
  Scenario: After Alice casts Obsianus Golem using Darksteel Monolith, Alice cannot cast Sky Skiff using Darksteel Monolith
    Given Alice controls "Darksteel Monolith"
    And Alice has "Obsianus Golem", "Sky Skiff" in hand
    When Alice casts "Obsianus Golem" using "Darksteel Monolith"
    And the stack resolves
    Then Alice cannot cast "Sky Skiff" using "Darksteel Monolith"
