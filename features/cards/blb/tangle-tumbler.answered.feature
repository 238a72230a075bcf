Feature: Tangle Tumbler

  @answered @model-labelled @proves:tangle-tumbler
  Scenario: After Alice casts Tangle Tumbler and Alice activates ability 2 of Tangle Tumbler, Alice can answer cost with Saproling Token, Alice's Zombie Token
    Given Alice controls 4 "Forest", "Saproling Token of Sprout", 2 "Zombie Token of Moan of the Unhallowed"
    And Alice has "Tangle Tumbler" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    When Alice casts "Tangle Tumbler"
    And the game advances to Alice's precombat main phase
    Then Alice can activate ability 1 of "Tangle Tumbler"
    And "Tangle Tumbler" has vigilance
    And Alice cannot activate ability 1 of "Tangle Tumbler" targeting "Forest"
    When Alice activates ability 1 of "Tangle Tumbler" targeting Bob's "Zombie Token"
    And the stack resolves
    Then Bob's "Zombie Token" is 3/3
    And Alice controls 3 tapped lands
    And "Tangle Tumbler" is tapped
    When Alice activates ability 2 of "Tangle Tumbler"
    Then Alice is asked "cost"
    And Alice cannot answer "cost" with Alice's untapped "Forest", "Saproling Token"
    And Alice can answer "cost" with "Saproling Token", Alice's "Zombie Token"

  @answered @model-labelled @proves:tangle-tumbler
  Scenario: After Alice activates ability 2 of Tangle Tumbler, Tangle Tumbler is not a creature by Bob's upkeep
    Given Alice controls "Tangle Tumbler", 2 "Zombie Token of Moan of the Unhallowed"
    When Alice activates ability 2 of "Tangle Tumbler"
    And the stack resolves
    Then "Tangle Tumbler" is a creature
    When the game advances to Bob's upkeep
    Then "Tangle Tumbler" is not a creature
