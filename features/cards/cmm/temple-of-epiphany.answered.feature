Feature: Temple of Epiphany

  @answered @model-labelled @proves:temple-of-epiphany
  Scenario: After Alice taps Temple of Epiphany for {R}, Temple of Epiphany is tapped
    Given Alice controls "Temple of Epiphany"
    Then Alice can tap "Temple of Epiphany" for {U}
    And Alice can tap "Temple of Epiphany" for {R}
    When Alice taps "Temple of Epiphany" for {R}
    Then Alice has {R} in her mana pool
    And "Temple of Epiphany" is tapped

  @answered @model-labelled @proves:temple-of-epiphany
  Scenario: After Alice plays Temple of Epiphany, Alice has Filler on top of her library
    Given Alice has "Temple of Epiphany" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice plays "Temple of Epiphany"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Hill Giant"
    Then "Temple of Epiphany" is tapped
    And Alice has "Filler" on top of her library

  @answered @model-labelled @proves:temple-of-epiphany
  Scenario: After Alice plays Temple of Epiphany and Alice taps Temple of Epiphany for {U}, Alice has priority
    Given Alice has "Temple of Epiphany" in hand
    When Alice plays "Temple of Epiphany"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with nothing
    Then Alice has priority
    When the game advances to Alice's precombat main phase
    And Alice taps "Temple of Epiphany" for {U}
    Then Alice has priority
