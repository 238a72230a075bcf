Feature: Rot Shambler

  @answered @model-labelled @proves:rot-shambler
  Scenario: After Bob casts Murder targeting Savannah Lions, Rot Shambler is 2/2
    Given Alice controls "Rot Shambler", "Savannah Lions"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then "Rot Shambler" is 2/2

  @answered @model-labelled @proves:rot-shambler
  Scenario: After Alice casts Vindicate targeting Fountain of Youth, Rot Shambler is 1/1
    Given Alice controls "Rot Shambler", "Fountain of Youth", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Fountain of Youth"
    And the stack resolves
    Then "Rot Shambler" is 1/1

  @answered @model-labelled @proves:rot-shambler
  Scenario: After Alice casts Murder targeting Craw Wurm, Rot Shambler is 1/1
    Given Alice controls "Rot Shambler", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then "Rot Shambler" is 1/1

  @answered @model-labelled @proves:rot-shambler
  Scenario: After Bob casts Wrath of God, Rot Shambler triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Rot Shambler"
    And Bob controls 4 "Plains"
    And Bob has "Wrath of God" in hand
    When Bob casts "Wrath of God"
    And the stack resolves
    Then "Rot Shambler" triggered 0 times
