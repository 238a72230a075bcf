Feature: Inferno Titan

  @answered @model-labelled @proves:inferno-titan
  Scenario: After Alice activates Inferno Titan and Alice attacks with Inferno Titan, Inferno Titan has 1 damage
    Given Alice controls "Inferno Titan", "Mountain", "Air Elemental", "Pearled Unicorn"
    Then Alice can activate "Inferno Titan"
    When Alice activates "Inferno Titan"
    Then Alice cannot activate "Inferno Titan" because of cost
    When the stack resolves
    Then "Inferno Titan" is 7/6
    When the game advances to Bob's upkeep
    Then "Inferno Titan" is 6/6
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Inferno Titan"
    Then Alice is asked "target"
    And Alice can answer "target" with Alice, Bob, "Inferno Titan"
    And Alice can answer "target" with Alice
    And Alice cannot answer "target" with nothing
    When Alice answers "target" with "Inferno Titan", "Air Elemental", "Pearled Unicorn"
    And the stack resolves
    Then "Inferno Titan" has 1 damage

  @answered @model-labelled @proves:inferno-titan
  Scenario: After Alice casts Inferno Titan, Alice has 18 life
    Given Alice controls 6 "Mountain"
    And Alice has "Inferno Titan" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Inferno Titan"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with Alice, "Craw Wurm"
    Then Alice can answer "divide" with 2 to Alice, 1 to "Craw Wurm"
    When Alice answers "divide" with 2 to Alice, 1 to "Craw Wurm"
    Then Alice has 18 life
