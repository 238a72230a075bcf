Feature: Ruins of Oran-Rief

  @answered @model-labelled @proves:ruins-of-oran-rief
  Scenario: After Alice taps Ruins of Oran-Rief for {C}, Alice has {C} in her mana pool
    Given Alice controls "Ruins of Oran-Rief", "Memnite"
    Then Alice can tap "Ruins of Oran-Rief" for {C}
    And Alice cannot activate ability 2 of "Ruins of Oran-Rief"
    When Alice taps "Ruins of Oran-Rief" for {C}
    Then Bob has no mana in his mana pool
    And "Ruins of Oran-Rief" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:ruins-of-oran-rief
  Scenario: After Alice plays Ruins of Oran-Rief, Ruins of Oran-Rief is tapped
    Given Alice has "Ruins of Oran-Rief" in hand
    When Alice plays "Ruins of Oran-Rief"
    Then "Ruins of Oran-Rief" is tapped

  @answered @model-labelled @proves:ruins-of-oran-rief
  Scenario: After Bob casts Isamaru, Hound of Konda, Alice cannot activate ability 2 of Ruins of Oran-Rief
    Given it is Bob's precombat main phase
    And Alice controls "Ruins of Oran-Rief", 2 "Island"
    And Alice has "Boomerang" in hand
    And Bob controls "Obsianus Golem", "Plains"
    And Bob has "Isamaru, Hound of Konda" in hand
    When Bob casts "Isamaru, Hound of Konda"
    And the top of the stack resolves
    Then Alice cannot activate ability 2 of "Ruins of Oran-Rief"

  @answered @model-labelled @proves:ruins-of-oran-rief
  Scenario: After Bob casts Fountain of Youth, Alice cannot activate ability 2 of Ruins of Oran-Rief
    Given it is Bob's precombat main phase
    And Alice controls "Ruins of Oran-Rief"
    And Bob has "Fountain of Youth" in hand
    When Bob casts "Fountain of Youth"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Ruins of Oran-Rief"

  @answered @model-labelled @proves:ruins-of-oran-rief
  Scenario: After Alice plays Ruins of Oran-Rief and Alice casts Obsianus Golem, Alice cannot activate ability 2 of Ruins of Oran-Rief
    Given Alice controls 6 "Forest"
    And Alice has "Ruins of Oran-Rief", "Obsianus Golem" in hand
    When Alice plays "Ruins of Oran-Rief"
    And Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Ruins of Oran-Rief"

  @answered @model-labelled @proves:ruins-of-oran-rief
  Scenario: After Alice casts Memnite, Alice can activate ability 2 of Ruins of Oran-Rief
    Given Alice controls "Ruins of Oran-Rief"
    And Alice has "Memnite" in hand
    When Alice casts "Memnite"
    And the stack resolves
    Then Alice can activate ability 2 of "Ruins of Oran-Rief"
