Feature: Season of Weaving

  @answered @model-labelled @proves:season-of-weaving
  Scenario: After Alice casts Season of Weaving, Bob controls no Merfolk of the Pearl Trident
    Given Alice controls 6 "Island", "Merfolk of the Pearl Trident", "Savannah Lions"
    And Alice has "Season of Weaving" in hand
    When Alice casts "Season of Weaving"
    Then Alice can answer "mode" with 2, 3
    When Alice answers "mode" with 2, 3
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Island"
    When Alice answers "choose" with "Merfolk of the Pearl Trident"
    Then Alice controls 1 "Merfolk of the Pearl Trident"
    And Alice has 2 cards in hand
    And Bob controls no "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:season-of-weaving
  Scenario: After Alice casts Season of Weaving, Bob has 0 cards in hand
    Given Alice controls 6 "Island", "Hill Giant", "Gray Ogre"
    And Alice has "Season of Weaving" in hand
    And Bob controls "Ornithopter"
    When Alice casts "Season of Weaving"
    Then Alice can answer "mode" with 2, 2, 1
    When Alice answers "mode" with 2, 2, 1
    And the stack resolves
    Then Alice cannot answer "choose" with "Ornithopter"
    When Alice answers "choose" with "Gray Ogre"
    Then Alice is asked "choose"
    When Alice answers "choose" with "Hill Giant"
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:season-of-weaving
  Scenario: After Alice casts Season of Weaving, Alice is asked choose
    Given Alice controls 5 "Island", "Darksteel Citadel"
    And Alice has "Season of Weaving" in hand
    When Alice casts "Season of Weaving"
    Then Alice can answer "mode" with 2, 2
    When Alice answers "mode" with 2, 2
    And the stack resolves
    Then Alice is asked "choose"

  @answered @model-labelled @proves:season-of-weaving
  Scenario: After Alice casts Season of Weaving, Alice can answer mode with nothing
    Given Alice controls 6 "Island"
    And Alice has "Season of Weaving" in hand
    When Alice casts "Season of Weaving"
    Then Alice can answer "mode" with nothing
