Feature: Golgari Rot Farm

  @answered @model-labelled @proves:golgari-rot-farm
  Scenario: After Alice plays Golgari Rot Farm and Alice taps Golgari Rot Farm for {B}{G}, Alice has {B}{G} in her mana pool
    Given Alice controls "Clue Token of Thraben Inspector", "Swamp"
    And Alice has "Golgari Rot Farm" in hand
    And Bob controls "Plains"
    When Alice plays "Golgari Rot Farm"
    Then Alice cannot activate "Clue Token" because of cost
    When the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Clue Token"
    And Alice cannot answer "choose" with "Plains"
    When Alice answers "choose" with "Swamp"
    Then Alice has 1 "Swamp" in hand
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Golgari Rot Farm" for {B}{G}
    When Alice taps "Golgari Rot Farm" for {B}{G}
    Then Bob has no mana in his mana pool
    And Alice has {B}{G} in her mana pool

  @answered @model-labelled @proves:golgari-rot-farm
  Scenario: After Alice plays Golgari Rot Farm, Alice has priority
    Given Alice controls "Tundra"
    And Alice has "Golgari Rot Farm" in hand
    When Alice plays "Golgari Rot Farm"
    Then Alice has priority
    When the top of the stack resolves
    And Alice answers "choose" with "Golgari Rot Farm"
    Then Alice has priority
