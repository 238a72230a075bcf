Feature: Flayer of Loyalties

  @answered @model-labelled @proves:flayer-of-loyalties
  Scenario: After Alice casts Flayer of Loyalties, Dryad Arbor is 1/1 by Alice's beginning of combat
    Given Alice controls 10 "Wastes", "Dryad Arbor"
    And Alice has "Flayer of Loyalties" in hand
    And Bob controls tapped "Hill Giant"
    When Alice attacks with "Dryad Arbor"
    And combat ends
    And Alice casts "Flayer of Loyalties"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Wastes"
    When Alice answers "target" with "Dryad Arbor"
    And the stack resolves
    Then "Dryad Arbor" is 10/10
    And "Dryad Arbor" has annihilator 2
    And "Flayer of Loyalties" has annihilator 2
    And Alice can tap "Dryad Arbor" for {G}
    And Bob controls 1 tapped creature
    And "Hill Giant" is 3/3
    And "Dryad Arbor" has trample
    And "Dryad Arbor" has haste
    And "Flayer of Loyalties" has trample
    When the game advances to Alice's beginning of combat
    Then "Dryad Arbor" is 1/1

  @answered @model-labelled @proves:flayer-of-loyalties
  Scenario: After Alice casts Flayer of Loyalties, Bob controls 1 Merfolk of the Pearl Trident by Alice's upkeep
    Given Alice controls 10 "Wastes"
    And Alice has "Flayer of Loyalties" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice casts "Flayer of Loyalties"
    And the stack resolves
    Then Alice controls 1 "Merfolk of the Pearl Trident"
    When the game advances to Alice's upkeep
    Then Bob controls 1 "Merfolk of the Pearl Trident"
