Feature: Heartless Act

  @answered @model-labelled @proves:heartless-act
  Scenario: After Alice casts Heartless Act choosing mode 2 targeting Merfolk of the Pearl Trident, Merfolk of the Pearl Trident has 2 charge counters
    Given Alice controls 2 "Swamp"
    And Alice has "Heartless Act" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    And "Merfolk of the Pearl Trident" has 4 charge counters
    Then Alice cannot cast "Heartless Act" choosing mode 1
    And Alice can cast "Heartless Act" choosing mode 2 targeting "Merfolk of the Pearl Trident"
    And Alice cannot cast "Heartless Act" choosing mode 2 targeting "Swamp"
    When Alice casts "Heartless Act" choosing mode 2 targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice is asked "number"
    And Alice can answer "number" with 3
    And Alice cannot answer "number" with 4
    When Alice answers "number" with 2
    Then "Merfolk of the Pearl Trident" has 2 charge counters

  @answered @model-labelled @proves:heartless-act
  Scenario: After Alice casts Heartless Act choosing mode 1 targeting Merfolk of the Pearl Trident, Alice has 1 Merfolk of the Pearl Trident in graveyard
    Given Alice controls 2 "Swamp", "Merfolk of the Pearl Trident"
    And Alice has "Heartless Act" in hand
    Then Alice can cast "Heartless Act" choosing mode 1 targeting "Merfolk of the Pearl Trident"
    When Alice casts "Heartless Act" choosing mode 1 targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice has 1 "Merfolk of the Pearl Trident" in graveyard

  @answered @model-labelled @proves:heartless-act
  Scenario: After Alice casts Heartless Act choosing mode 2 targeting Watchwolf, Alice is asked number
    Given it is Bob's precombat main phase
    And Alice controls 2 "Swamp"
    And Alice has "Heartless Act" in hand
    And Bob controls "Watchwolf"
    And "Watchwolf" has 3 +1/+1 counters
    When Alice casts "Heartless Act" choosing mode 2 targeting "Watchwolf"
    And the stack resolves
    Then Alice is asked "number"
