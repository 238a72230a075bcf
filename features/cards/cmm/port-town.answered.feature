Feature: Port Town

  @answered @model-labelled @proves:port-town
  Scenario: After Alice plays Port Town, Plains was revealed
    Given Alice has "Port Town", "Plains", "Island" in hand
    And Bob has "Tundra" in hand
    When the game advances to Alice's precombat main phase
    And Alice plays "Port Town"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Tundra" in hand
    And Alice cannot answer "choose" with Alice's "Filler" in hand
    When Alice answers "choose" with "Plains"
    Then Alice can tap "Port Town" for {W}
    And Alice can tap "Port Town" for {U}
    And "Plains" was revealed

  @answered @model-labelled @proves:port-town
  Scenario: After Alice plays Port Town and Alice taps Port Town for {W}, Alice has {W} in her mana pool
    Given Alice has "Port Town" in hand
    When Alice plays "Port Town"
    Then Alice cannot tap "Port Town" for {W}
    When the game advances to Alice's precombat main phase
    And Alice taps "Port Town" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:port-town
  Scenario: After Alice casts Pearled Unicorn, Port Town is tapped
    Given Alice controls "Port Town", 3 "Plains"
    And Alice has "Pearled Unicorn" in hand
    When Alice casts "Pearled Unicorn"
    Then "Port Town" is tapped
    And Alice has priority

  @answered @model-labelled @proves:port-town
  Scenario: After Alice plays Port Town, Alice has priority
    Given Alice has "Port Town", "Plains", "Tundra" in hand
    When Alice plays "Port Town"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Tundra"
    Then Alice has priority
