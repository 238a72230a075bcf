Feature: Burst Lightning

  @answered @model-labelled @proves:burst-lightning
  Scenario: After Alice casts Burst Lightning using kicker targeting Alice, Bob has 20 life
    Given Alice controls 5 "Mountain", "Ancient Brontodon"
    And Alice has "Burst Lightning" in hand
    Then Alice can cast "Burst Lightning" using kicker targeting Alice
    And Alice can cast "Burst Lightning" using kicker targeting "Ancient Brontodon"
    When Alice casts "Burst Lightning" using kicker targeting Alice
    And the stack resolves
    Then Alice has 16 life
    And Alice controls 5 tapped lands
    And Bob has 20 life

  @answered @model-labelled @proves:burst-lightning
  Scenario: After Alice casts Burst Lightning targeting Bob, Alice has 20 life
    Given Alice controls "Mountain"
    And Alice has "Burst Lightning" in hand
    When Alice casts "Burst Lightning" targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life
