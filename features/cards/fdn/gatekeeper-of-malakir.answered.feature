Feature: Gatekeeper of Malakir

  @answered @model-labelled @proves:gatekeeper-of-malakir
  Scenario: After Alice casts Gatekeeper of Malakir using kicker, Alice controls 3 tapped lands
    Given Alice controls 3 "Swamp"
    And Alice has "Gatekeeper of Malakir" in hand
    And Bob controls "Pearled Unicorn", "Swamp", "Ancient Brontodon"
    Then Alice can cast "Gatekeeper of Malakir" using kicker
    When Alice casts "Gatekeeper of Malakir" using kicker
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with Bob
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with Bob's "Swamp"
    When Bob answers "sacrifice" with "Pearled Unicorn"
    Then Bob has 1 "Pearled Unicorn" in graveyard
    And Alice controls 1 "Gatekeeper of Malakir"
    And Alice controls 3 tapped lands

  @answered @model-labelled @proves:gatekeeper-of-malakir
  Scenario: After Alice casts Gatekeeper of Malakir using kicker, Bob controls 1 Enormous Baloth
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Gatekeeper of Malakir" in hand
    And Bob controls "Enormous Baloth"
    When Alice casts "Gatekeeper of Malakir" using kicker
    And the stack resolves
    And Alice answers "target" with Carol
    Then Bob controls 1 "Enormous Baloth"

  @answered @model-labelled @proves:gatekeeper-of-malakir
  Scenario: After Alice casts Gatekeeper of Malakir, Alice has priority
    Given Alice controls 2 "Swamp"
    And Alice has "Gatekeeper of Malakir" in hand
    When Alice casts "Gatekeeper of Malakir"
    And the top of the stack resolves
    Then Alice has priority
