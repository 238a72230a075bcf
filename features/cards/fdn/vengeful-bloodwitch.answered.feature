Feature: Vengeful Bloodwitch

  @answered @model-labelled @proves:vengeful-bloodwitch
  Scenario: After Alice casts Vengeful Bloodwitch and Alice casts Murder, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp", "Grizzly Bears"
    And Alice has "Vengeful Bloodwitch", "Murder" in hand
    When Alice casts "Vengeful Bloodwitch"
    And the stack resolves
    And Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Carol
    Then Carol has 19 life
    And Alice has 21 life
    And Bob has 20 life

  @answered @model-labelled @proves:vengeful-bloodwitch
  Scenario: After Alice casts Wrath of God, Alice has 21 life
    Given Alice controls "Vengeful Bloodwitch", 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 21 life

  @answered @model-labelled @proves:vengeful-bloodwitch
  Scenario: After Alice casts Vindicate targeting Fountain of Youth, Alice has 20 life
    Given Alice controls "Vengeful Bloodwitch", "Fountain of Youth", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Fountain of Youth"
    And the stack resolves
    Then Alice has 20 life
