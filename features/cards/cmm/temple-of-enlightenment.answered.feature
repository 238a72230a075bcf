Feature: Temple of Enlightenment

  @answered @model-labelled @proves:temple-of-enlightenment
  Scenario: After Alice plays Temple of Enlightenment and Alice taps Temple of Enlightenment for {W}, Alice has {W} in her mana pool
    Given Alice has "Temple of Enlightenment" in hand
    When Alice plays "Temple of Enlightenment"
    Then Alice cannot tap "Temple of Enlightenment" for {W}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with Alice's "Filler"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Enlightenment" for {W}
    And Alice can tap "Temple of Enlightenment" for {U}
    When Alice taps "Temple of Enlightenment" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:temple-of-enlightenment
  Scenario: After Alice plays Temple of Enlightenment, Alice has Filler on top of her library
    Given Alice has "Temple of Enlightenment" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice plays "Temple of Enlightenment"
    And the stack resolves
    And Alice answers "scry" with "Hill Giant"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:temple-of-enlightenment
  Scenario: After Alice casts Lava Axe targeting Alice, Temple of Enlightenment is tapped
    Given Alice controls "Temple of Enlightenment", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Alice
    Then "Temple of Enlightenment" is tapped
    And Alice has priority

  @answered @model-labelled @proves:temple-of-enlightenment
  Scenario: After Alice plays Temple of Enlightenment, Alice has priority
    Given Alice has "Temple of Enlightenment" in hand
    When Alice plays "Temple of Enlightenment"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    Then Alice has priority
