Feature: Rapacious One

  @answered @model-labelled @proves:rapacious-one
  Scenario: After Alice attacks with Rapacious One and Alice taps Eldrazi Spawn Token for {C}, Alice has {C} in her mana pool
    Given Alice controls "Rapacious One"
    And Bob controls "Grizzly Bears"
    Then "Rapacious One" has trample
    When Alice attacks with "Rapacious One"
    And Bob blocks "Rapacious One" with "Grizzly Bears"
    And combat ends
    And Alice answers "combat-damage" with 3 to "Grizzly Bears", 2 to Bob
    Then Alice controls 2 "Eldrazi Spawn Token"
    And Alice can tap "Eldrazi Spawn Token" for {C}
    And Alice's "Eldrazi Spawn Token" is 0/1
    And Bob controls no "Eldrazi Spawn Token"
    When Alice taps "Eldrazi Spawn Token" for {C}
    Then Bob has no mana in his mana pool
    And Alice controls 1 "Eldrazi Spawn Token"
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:rapacious-one
  Scenario: After Alice casts Soul's Fire targeting Rapacious One then Alice, Alice controls no Eldrazi Spawn Token
    Given Alice controls "Rapacious One", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Rapacious One" then Alice
    And the stack resolves
    Then Alice controls no "Eldrazi Spawn Token"

  @answered @model-labelled @proves:rapacious-one
  Scenario: After Alice attacks with Rapacious One and Alice casts Sivvi's Valor, Alice controls 5 Eldrazi Spawn Token
    Given Alice controls "Rapacious One", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Rapacious One"
    And Bob blocks "Rapacious One" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 5 to "Giant Spider"
    Then Alice controls 5 "Eldrazi Spawn Token"
