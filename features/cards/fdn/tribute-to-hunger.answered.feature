Feature: Tribute to Hunger

  @answered @model-labelled @proves:tribute-to-hunger
  Scenario: After Alice casts Tribute to Hunger targeting Bob, Bob has 20 life
    Given Alice controls 3 "Swamp", "Air Elemental"
    And Alice has "Tribute to Hunger" in hand
    And Bob controls "Craw Wurm", "Hill Giant"
    Then Alice cannot cast "Tribute to Hunger" targeting Alice
    And Alice can cast "Tribute to Hunger" targeting Bob
    When Alice casts "Tribute to Hunger" targeting Bob
    And the stack resolves
    Then Bob is asked "sacrifice"
    When Bob answers "sacrifice" with "Craw Wurm"
    Then Alice has 24 life
    And Bob has 20 life

  @answered @model-labelled @proves:tribute-to-hunger
  Scenario: After Alice casts Tribute to Hunger targeting Carol, Carol cannot answer sacrifice with Seal of Fire
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Tribute to Hunger" in hand
    And Bob controls "Air Elemental", "Soldier Token of Raise the Alarm"
    And Carol controls "Air Elemental", "Walking Corpse", "Seal of Fire"
    Then Alice can cast "Tribute to Hunger"
    When Alice casts "Tribute to Hunger" targeting Carol
    And the top of the stack resolves
    Then Carol is asked "sacrifice"
    And Carol cannot answer "sacrifice" with "Seal of Fire"
