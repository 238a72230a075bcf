Feature: Gorehorn Raider

  @answered @model-labelled @proves:gorehorn-raider
  Scenario: After Alice casts Gorehorn Raider, Alice has 18 life
    Given Alice controls 5 "Mountain", "Savannah Lions"
    And Alice has "Gorehorn Raider" in hand
    When Alice attacks with "Savannah Lions"
    And combat ends
    And Alice casts "Gorehorn Raider"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with Alice
    And Alice can answer "target" with "Savannah Lions"
    When Alice answers "target" with Alice
    Then Alice has 18 life

  @answered @model-labelled @proves:gorehorn-raider
  Scenario: After Alice casts Gorehorn Raider, Alice has priority
    Given Alice controls 5 "Mountain"
    And Alice has "Gorehorn Raider" in hand
    When Alice casts "Gorehorn Raider"
    And the stack resolves
    Then Alice has priority
