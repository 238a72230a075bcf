Feature: Druid of the Cowl

  @answered @model-labelled @proves:druid-of-the-cowl
  Scenario: After Alice casts Druid of the Cowl and Alice taps Druid of the Cowl for {G}, Alice has {G} in her mana pool
    Given Alice controls 2 "Forest"
    And Alice has "Druid of the Cowl" in hand
    When Alice casts "Druid of the Cowl"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Druid of the Cowl" for {G}
    When Alice taps "Druid of the Cowl" for {G}
    Then Bob has no mana in his mana pool
    And "Druid of the Cowl" is tapped
    And Alice has {G} in her mana pool
