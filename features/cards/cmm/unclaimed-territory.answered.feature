Feature: Unclaimed Territory

  @answered @model-labelled @proves:unclaimed-territory
  Scenario: After Alice taps Unclaimed Territory for {C} and Alice taps Unclaimed Territory for {G}, Alice has {G} in her mana pool
    Given it is Bob's precombat main phase
    And Alice controls "Unclaimed Territory"
    Then Alice is asked "type"
    When Alice answers "type" with "Giant"
    Then Alice can tap "Unclaimed Territory" for {C}
    And Alice can tap "Unclaimed Territory" for {W}
    When Alice taps "Unclaimed Territory" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Unclaimed Territory" for {W}
    And Alice has {C} in her mana pool
    When the game advances to Bob's precombat main phase
    And Alice taps "Unclaimed Territory" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:unclaimed-territory
  Scenario: After Alice plays Unclaimed Territory and Alice casts Grizzly Bears, Alice has {W} in her mana pool
    Given Alice controls 2 "Forest"
    And Alice has "Unclaimed Territory", "Grizzly Bears" in hand
    When Alice plays "Unclaimed Territory"
    And Alice answers "type" with "Giant"
    And Alice taps "Unclaimed Territory" for {W}
    And Alice casts "Grizzly Bears"
    Then Alice has {W} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:unclaimed-territory
  Scenario: After Alice taps Unclaimed Territory for {W}, Alice has priority
    Given Alice controls "Unclaimed Territory"
    When Alice answers "type" with "Azra"
    And Alice taps "Unclaimed Territory" for {W}
    Then Alice has priority

  @answered @model-labelled @proves:unclaimed-territory
  Scenario: After Alice casts Tarfire targeting Bob, Alice can tap Unclaimed Territory for {C}
    Given Alice controls "Unclaimed Territory", "Mountain"
    And Alice has "Tarfire" in hand
    When Alice answers "type" with "Goblin"
    And Alice casts "Tarfire" targeting Bob
    Then Alice can tap "Unclaimed Territory" for {C}
