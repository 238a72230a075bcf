Feature: Angelic Destiny

  @answered @model-labelled @proves:angelic-destiny
  Scenario: After Bob casts Murder targeting Watchwolf, Alice has 1 Angelic Destiny in hand
    Given Alice controls "Watchwolf", "Angelic Destiny"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And "Angelic Destiny" is attached to "Watchwolf"
    Then "Watchwolf" is 7/7
    And "Watchwolf" has flying
    And "Angelic Destiny" has enchant
    And "Watchwolf" has first strike
    And "Watchwolf" is an Angel
    When Bob casts "Murder" targeting "Watchwolf"
    And the stack resolves
    Then Alice has 1 "Angelic Destiny" in hand

  @answered @model-labelled @proves:angelic-destiny
  Scenario: Alice cannot cast Angelic Destiny
    Given Alice controls 4 "Plains"
    And Alice has "Angelic Destiny" in hand
    Then Alice cannot cast "Angelic Destiny"
