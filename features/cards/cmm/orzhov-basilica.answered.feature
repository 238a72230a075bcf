Feature: Orzhov Basilica

  @answered @model-labelled @proves:orzhov-basilica
  Scenario: After Alice plays Orzhov Basilica, Alice has 1 Orzhov Basilica in hand
    Given Alice controls "Air Elemental", "Wastes"
    And Alice has "Orzhov Basilica" in hand
    And Bob controls "Swamp"
    When Alice plays "Orzhov Basilica"
    Then Alice cannot tap "Orzhov Basilica" for {W}{B}
    When the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Air Elemental"
    And Alice cannot answer "choose" with "Swamp"
    When Alice answers "choose" with "Orzhov Basilica"
    Then Alice has 1 "Orzhov Basilica" in hand

  @answered @model-labelled @proves:orzhov-basilica
  Scenario: After Alice taps Orzhov Basilica for {W}{B}, Alice has {W}{B} in her mana pool
    Given Alice controls "Orzhov Basilica"
    Then Alice can tap "Orzhov Basilica" for {W}{B}
    When Alice taps "Orzhov Basilica" for {W}{B}
    Then Bob has no mana in his mana pool
    And Alice has {W}{B} in her mana pool

  @answered @model-labelled @proves:orzhov-basilica
  Scenario: After Alice plays Orzhov Basilica, Alice has priority
    Given Alice controls "Darksteel Citadel"
    And Alice has "Orzhov Basilica" in hand
    When Alice plays "Orzhov Basilica"
    Then Alice has priority
    When the stack resolves
    And Alice answers "choose" with "Darksteel Citadel"
    Then Alice has priority
