Feature: Hidden Grotto

  @answered @model-labelled @proves:hidden-grotto
  Scenario: After Alice plays Hidden Grotto and Alice taps Hidden Grotto for {B}, Alice controls 2 tapped lands
    Given Alice controls "Forest"
    And Alice has "Hidden Grotto" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice plays "Hidden Grotto"
    Then Alice can tap "Hidden Grotto" for {C}
    And Alice can tap "Hidden Grotto" for {W}
    When the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Hill Giant"
    Then Alice has 1 "Hill Giant" in graveyard
    When Alice taps "Hidden Grotto" for {B}
    Then Alice has {B} in her mana pool
    And Alice cannot tap "Hidden Grotto" for {C}
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:hidden-grotto
  Scenario: After Alice taps Hidden Grotto for {C}, Alice has {C} in her mana pool
    Given Alice controls "Hidden Grotto"
    When Alice taps "Hidden Grotto" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:hidden-grotto
  Scenario: After Alice plays Hidden Grotto and Alice taps Hidden Grotto for {B}, Alice has priority
    Given Alice controls "Forest"
    And Alice has "Hidden Grotto" in hand
    When Alice plays "Hidden Grotto"
    And the stack resolves
    And Alice answers "surveil" with nothing
    Then Alice has priority
    When Alice taps "Hidden Grotto" for {B}
    Then Alice has priority
