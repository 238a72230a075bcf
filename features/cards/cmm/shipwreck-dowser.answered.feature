Feature: Shipwreck Dowser

  @answered @model-labelled @proves:shipwreck-dowser
  Scenario: After Alice casts Shipwreck Dowser, Shipwreck Dowser has prowess
    Given Alice controls 5 "Island"
    And Alice has "Shipwreck Dowser" in hand
    And Alice has "Giant Growth", "Divination" in graveyard
    And Bob has "Divination" in graveyard
    When Alice casts "Shipwreck Dowser"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with Bob's "Divination" in graveyard
    When Alice answers "target" with "Giant Growth" in graveyard
    Then Alice has 1 "Giant Growth" in hand
    And "Shipwreck Dowser" has prowess

  @answered @model-labelled @proves:shipwreck-dowser
  Scenario: After Alice casts Shipwreck Dowser, Bob has 1 Shock in graveyard
    Given Alice controls 5 "Island"
    And Alice has "Shipwreck Dowser" in hand
    And Alice has "Island" in graveyard
    And Bob has "Shock" in graveyard
    When Alice casts "Shipwreck Dowser"
    And the stack resolves
    Then Alice has 1 "Island" in graveyard
    And Bob has 1 "Shock" in graveyard
