Feature: Phyrexian Triniform

  @answered @model-labelled @proves:phyrexian-triniform
  Scenario: After Alice casts Vindicate targeting Phyrexian Triniform, Alice cannot use encore of Phyrexian Triniform in graveyard because of cost
    Given Alice controls "Phyrexian Triniform", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    Then "Phyrexian Triniform" has encore
    When Alice casts "Vindicate" targeting "Phyrexian Triniform"
    And the stack resolves
    Then Alice controls 3 "Phyrexian Golem Token"
    And Alice's "Phyrexian Golem Token" is 3/3
    And Bob controls no "Phyrexian Golem Token"
    And Alice's "Phyrexian Golem Token" is an artifact
    And Alice's "Phyrexian Golem Token" is a creature
    And Alice cannot use encore of "Phyrexian Triniform" in graveyard because of cost

  @answered @model-labelled @proves:phyrexian-triniform
  Scenario: After Alice uses encore of Phyrexian Triniform in graveyard, Alice controls 12 tapped lands
    Given Alice controls 12 "Forest"
    And Alice has "Phyrexian Triniform" in graveyard
    Then Alice can use encore of "Phyrexian Triniform" in graveyard
    When Alice uses encore of "Phyrexian Triniform" in graveyard
    And the stack resolves
    Then Alice controls 12 tapped lands
