Feature: Kastral, the Windcrested

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Grizzly Bears, Kastral, the Windcrested, Alice controls 1 Aven Envoy
    Given Alice controls "Kastral, the Windcrested", "Grizzly Bears"
    And Alice has "Aven Envoy" in graveyard
    Then "Kastral, the Windcrested" has flying
    When Alice attacks with "Grizzly Bears", "Kastral, the Windcrested"
    And combat ends
    Then Alice is asked "mode"
    And Alice can answer "mode" with 3
    When Alice answers "mode" with 1
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Aven Envoy" has 1 finality counters
    And Alice controls 1 "Aven Envoy"

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Kastral, the Windcrested, Firdoch Core has no +1/+1 counters
    Given Alice controls "Kastral, the Windcrested"
    And Bob controls "Firdoch Core"
    When Alice attacks with "Kastral, the Windcrested"
    And combat ends
    And Alice answers "mode" with 2
    Then "Kastral, the Windcrested" is 5/6
    And "Firdoch Core" has no +1/+1 counters

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice casts Kastral, the Windcrested and Alice attacks with Kastral, the Windcrested, Bob has 1 cards in hand
    Given Alice controls 4 "Plains", "Island"
    And Alice has "Kastral, the Windcrested" in hand
    When Alice casts "Kastral, the Windcrested"
    And the game advances to Bob's beginning of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Kastral, the Windcrested"
    And combat ends
    And Alice answers "mode" with 3
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Kastral, the Windcrested, Forest has no +1/+1 counters
    Given Alice controls "Kastral, the Windcrested", "Forest"
    When Alice attacks with "Kastral, the Windcrested"
    And combat ends
    And Alice answers "mode" with 2
    Then "Forest" has no +1/+1 counters

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Aven Envoy, Kastral, the Windcrested, Alice cannot answer choose with Bob's Aven Envoy in graveyard
    Given Alice controls "Kastral, the Windcrested", "Aven Envoy"
    And Alice has "Aven Envoy", "Aven Sentry" in graveyard
    And Bob has "Aven Envoy" in graveyard
    When Alice attacks with "Aven Envoy", "Kastral, the Windcrested"
    And combat ends
    And Alice answers "mode" with 1
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Bob's "Aven Envoy" in graveyard

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Aven Envoy, Kastral, the Windcrested, Grizzly Bears and Alice casts Sivvi's Valor, Alice is asked may
    Given Alice controls "Kastral, the Windcrested", 2 "Firdoch Core", "Aven Envoy", "Grizzly Bears", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Alice has "Aven Envoy" in graveyard
    And Bob controls "Giant Spider"
    When Alice attacks with "Aven Envoy", "Kastral, the Windcrested", "Grizzly Bears"
    And Bob blocks "Kastral, the Windcrested" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    Then Alice is asked "may"

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Kastral, the Windcrested and Bob blocks Kastral, the Windcrested with Aven Envoy, Alice has priority
    Given Alice controls "Kastral, the Windcrested"
    And Bob controls "Aven Envoy"
    When Alice attacks with "Kastral, the Windcrested"
    And Bob blocks "Kastral, the Windcrested" with "Aven Envoy"
    And combat ends
    Then Alice has priority

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Kastral, the Windcrested, Alice has priority
    Given Alice controls "Kastral, the Windcrested"
    And Alice has 2 "Aven Envoy", "Ornithopter" in graveyard
    When Alice attacks with "Kastral, the Windcrested"
    And combat ends
    And Alice answers "mode" with 1
    And Alice answers "may" with yes
    Then Alice has priority

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice casts Kastral, the Windcrested and Alice casts Soul's Fire, Alice has priority
    Given Alice controls 4 "Plains", "Island", 3 "Firdoch Core"
    And Alice has "Kastral, the Windcrested", "Soul's Fire" in hand
    When Alice casts "Kastral, the Windcrested"
    And the stack resolves
    And Alice casts "Soul's Fire" targeting "Kastral, the Windcrested" then Bob
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Kastral, the Windcrested, Aven Envoy, Alice has priority
    Given Alice controls "Kastral, the Windcrested", "Aven Envoy"
    And Alice has "Aven Sentry", "Aven Envoy" in graveyard
    When Alice attacks with "Kastral, the Windcrested", "Aven Envoy"
    And combat ends
    And Alice answers "mode" with 1
    And Alice answers "may" with yes
    And Alice answers "choose" with Alice's "Aven Envoy" in graveyard
    Then Alice has priority

  @answered @model-labelled @proves:kastral-the-windcrested
  Scenario: After Alice attacks with Aven Envoy, Kastral, the Windcrested, Alice has priority
    Given Alice controls "Kastral, the Windcrested", "Firdoch Core", "Aven Envoy", 2 "Plains"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Firdoch Core"
    And Alice attacks with "Aven Envoy", "Kastral, the Windcrested"
    And combat ends
    And Alice answers "mode" with 1
    Then Alice has priority
