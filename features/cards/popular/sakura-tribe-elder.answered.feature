Feature: Sakura-Tribe Elder

  @answered @model-labelled @proves:sakura-tribe-elder
  Scenario: After Alice activates Sakura-Tribe Elder, Alice controls 1 tapped land
    Given Alice controls "Sakura-Tribe Elder"
    And Alice has "Island", "Dryad Arbor" on top of her library
    And Bob has "Mountain" on top of his library
    Then Alice can activate "Sakura-Tribe Elder"
    When Alice activates "Sakura-Tribe Elder"
    Then Alice has 1 "Sakura-Tribe Elder" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Mountain" in library
    And Alice cannot answer "search" with "Dryad Arbor" in library
    When Alice answers "search" with "Island"
    Then Alice controls 1 "Island"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:sakura-tribe-elder
  Scenario: After Alice activates Sakura-Tribe Elder, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Sakura-Tribe Elder"
    And Alice has "Mountain" on top of her library
    When Alice activates "Sakura-Tribe Elder"
    And the stack resolves
    Then Alice is asked "search"
