Feature: Culling Ritual

  @answered @model-labelled @proves:culling-ritual
  Scenario: After Alice casts Culling Ritual, Bob has no mana in his mana pool
    Given Alice controls 3 "Swamp", "Forest", "Grizzly Bears", "Savannah Lions"
    And Alice has "Culling Ritual" in hand
    And Bob controls "Grizzly Bears", "Memnite"
    When Alice casts "Culling Ritual"
    And the stack resolves
    Then Alice is asked "number"
    And Alice can answer "number" with 3
    When Alice answers "number" with 3
    Then Alice has {B}{B}{B}{G} in her mana pool
    And Bob has no mana in his mana pool

  @answered @model-labelled @proves:culling-ritual
  Scenario: After Alice casts Culling Ritual, Alice has {B} in her mana pool
    Given Alice controls 3 "Swamp", "Firdoch Core", "Memnite"
    And Alice has "Culling Ritual" in hand
    When Alice casts "Culling Ritual"
    And the stack resolves
    And Alice answers "number" with 1
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:culling-ritual
  Scenario: After Alice casts Culling Ritual, Alice has priority
    Given Alice controls 3 "Swamp", "Forest", "Merfolk of the Pearl Trident"
    And Alice has "Culling Ritual" in hand
    And Bob controls "Ornithopter"
    When Alice casts "Culling Ritual"
    And the stack resolves
    And Alice answers "number" with 2
    Then Alice has priority
