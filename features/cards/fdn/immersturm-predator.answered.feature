Feature: Immersturm Predator

  @answered @model-labelled @proves:immersturm-predator
  Scenario: After Alice activates Immersturm Predator, Immersturm Predator does not have indestructible by Alice's upkeep
    Given Alice controls "Immersturm Predator", "Plains", "Ancient Brontodon", "Craw Wurm"
    And Bob has "Grizzly Bears" in graveyard
    Then "Immersturm Predator" has flying
    And Alice can activate "Immersturm Predator"
    When Alice activates "Immersturm Predator"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Immersturm Predator"
    And Alice cannot answer "sacrifice" with "Plains"
    When Alice answers "sacrifice" with "Craw Wurm"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Craw Wurm" in graveyard, "Grizzly Bears" in graveyard
    When Alice answers "target" with "Grizzly Bears" in graveyard
    Then "Immersturm Predator" is 4/4
    And "Immersturm Predator" has indestructible
    When the game advances to Alice's upkeep
    Then Bob has 1 "Grizzly Bears" in exile
    And "Immersturm Predator" does not have indestructible
