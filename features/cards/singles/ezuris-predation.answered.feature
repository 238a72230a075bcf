Feature: Ezuri's Predation

  @answered @model-labelled @proves:ezuris-predation
  Scenario: After Alice casts Ezuri's Predation, Bob has 1 Grizzly Bears in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 8 "Forest", "Ancient Brontodon"
    And Alice has "Ezuri's Predation" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls "Pearled Unicorn", "Plains"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    Then Alice controls 2 "Phyrexian Beast Token"
    And Alice's "Phyrexian Beast Token" is 4/4
    And Alice's "Phyrexian Beast Token" is green
    And "Ancient Brontodon" has no damage
    And Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:ezuris-predation
  Scenario: After Alice casts Ezuri's Predation, Alice controls 1 Phyrexian Beast Token
    Given Alice controls 8 "Forest"
    And Alice has "Ezuri's Predation" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    Then Alice controls 1 "Phyrexian Beast Token"

  @answered @model-labelled @proves:ezuris-predation
  Scenario: After Alice casts Ezuri's Predation, Alice has priority
    Given Alice controls 8 "Forest"
    And Alice has "Ezuri's Predation" in hand
    And Bob controls "Hill Giant", "Air Elemental"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    Then Alice has priority
