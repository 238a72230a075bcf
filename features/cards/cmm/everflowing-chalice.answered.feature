Feature: Everflowing Chalice

  @answered @model-labelled @proves:everflowing-chalice
  Scenario: Alice can tap Everflowing Chalice for {C}{C}{C}
    Given Alice controls "Everflowing Chalice"
    And "Everflowing Chalice" has 3 charge counters
    Then Alice can tap "Everflowing Chalice" for {C}{C}{C}

  @answered @model-labelled @proves:everflowing-chalice
  Scenario: After Alice taps Everflowing Chalice for {C}{C}{C}, Alice has {C}{C}{C} in her mana pool
    Given Alice controls "Everflowing Chalice"
    And "Everflowing Chalice" has 3 charge counters
    When Alice taps "Everflowing Chalice" for {C}{C}{C}
    Then Bob has no mana in his mana pool
    And "Everflowing Chalice" is tapped
    And Alice has {C}{C}{C} in her mana pool

  @answered @model-labelled @proves:everflowing-chalice
  Scenario: Alice cannot tap Everflowing Chalice for {C}{C}
    Given Alice controls "Everflowing Chalice"
    And "Everflowing Chalice" has 2 time counters
    Then Alice cannot tap "Everflowing Chalice" for {C}{C}

  @answered @model-labelled @proves:everflowing-chalice
  Scenario: After Alice casts Everflowing Chalice using multikicker 2 times, Everflowing Chalice has 2 charge counters
    Given Alice controls 4 "Forest"
    And Alice has "Everflowing Chalice" in hand
    Then Alice cannot cast "Everflowing Chalice" using multikicker 3 times because of cost
    And Alice can cast "Everflowing Chalice" using multikicker 2 times
    When Alice casts "Everflowing Chalice" using multikicker 2 times
    And the stack resolves
    Then "Everflowing Chalice" has 2 charge counters

  @answered @model-labelled @proves:everflowing-chalice
  Scenario: After Alice casts Everflowing Chalice using multikicker, Everflowing Chalice has 1 charge counters
    Given Alice controls "Forest", "Island"
    And Alice has "Everflowing Chalice" in hand
    When Alice casts "Everflowing Chalice" using multikicker
    And the top of the stack resolves
    Then "Everflowing Chalice" has 1 charge counters
