Feature: Ramos, Dragon Engine

  @answered @model-labelled @proves:ramos-dragon-engine
  Scenario: After Alice casts Seal of Removal, Ramos, Dragon Engine is 5/5
    Given Alice controls "Ramos, Dragon Engine", "Island"
    And Alice has "Seal of Removal" in hand
    Then Alice cannot tap "Ramos, Dragon Engine" for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}
    And "Ramos, Dragon Engine" has flying
    When Alice casts "Seal of Removal"
    And the stack resolves
    Then "Ramos, Dragon Engine" is 5/5

  @answered @model-labelled @proves:ramos-dragon-engine
  Scenario: After Alice taps Ramos, Dragon Engine for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G} and Bob casts Ancient Brontodon, Ramos, Dragon Engine is 4/4
    Given Alice controls "Ramos, Dragon Engine"
    And Alice has "Fountain of Youth" in hand
    And Bob controls 8 "Forest"
    And Bob has "Ancient Brontodon" in hand
    And "Ramos, Dragon Engine" has 5 +1/+1 counters
    Then Alice can tap "Ramos, Dragon Engine" for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}
    When Alice taps "Ramos, Dragon Engine" for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}
    Then Bob has no mana in his mana pool
    And Alice has {W}{W}{U}{U}{B}{B}{R}{R}{G}{G} in her mana pool
    When Alice casts "Fountain of Youth"
    And the game advances to Bob's precombat main phase
    And Bob casts "Ancient Brontodon"
    And the stack resolves
    Then "Ramos, Dragon Engine" is 4/4

  @answered @model-labelled @proves:ramos-dragon-engine
  Scenario: After Alice taps Ramos, Dragon Engine for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}, Alice cannot tap Ramos, Dragon Engine for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}
    Given Alice controls "Ramos, Dragon Engine"
    And "Ramos, Dragon Engine" has 18 +1/+1 counters
    When Alice taps "Ramos, Dragon Engine" for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}
    Then Alice cannot tap "Ramos, Dragon Engine" for {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}
