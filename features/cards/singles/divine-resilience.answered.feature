Feature: Divine Resilience

  @answered @model-labelled @proves:divine-resilience
  Scenario: After Alice casts Divine Resilience targeting Obsianus Golem, Obsianus Golem does not have indestructible by Bob's precombat main phase
    Given Alice controls "Plains", "Watchwolf", "Obsianus Golem"
    And Alice has "Divine Resilience" in hand
    And Bob controls "Grizzly Bears"
    Then "Divine Resilience" in hand has kicker {2}{W}
    And Alice cannot cast "Divine Resilience" targeting nothing
    And Alice cannot cast "Divine Resilience" targeting "Watchwolf", "Obsianus Golem"
    And Alice can cast "Divine Resilience" targeting "Obsianus Golem"
    And Alice cannot cast "Divine Resilience" targeting "Plains"
    And Alice cannot cast "Divine Resilience" targeting "Grizzly Bears"
    When Alice casts "Divine Resilience" targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has indestructible
    When the game advances to Bob's precombat main phase
    Then "Obsianus Golem" does not have indestructible

  @answered @model-labelled @proves:divine-resilience
  Scenario: Alice can cast Divine Resilience using kicker targeting Savannah Lions, Merfolk of the Pearl Trident
    Given Alice controls 4 "Plains", "Savannah Lions", "Merfolk of the Pearl Trident"
    And Alice has "Divine Resilience" in hand
    Then Alice can cast "Divine Resilience" using kicker targeting nothing
    And Alice can cast "Divine Resilience" using kicker targeting "Savannah Lions", "Merfolk of the Pearl Trident"
