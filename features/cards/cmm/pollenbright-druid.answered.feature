Feature: Pollenbright Druid

  @answered @model-labelled @proves:pollenbright-druid
  Scenario: After Alice casts Pollenbright Druid, Pollenbright Druid is 2/2
    Given Alice controls 2 "Forest"
    And Alice has "Pollenbright Druid" in hand
    When Alice casts "Pollenbright Druid"
    And the stack resolves
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    Then "Pollenbright Druid" is 2/2

  @answered @model-labelled @proves:pollenbright-druid
  Scenario: After Alice casts Pollenbright Druid, Alice is asked choose
    Given Alice controls 2 "Forest", "Hill Giant"
    And Alice has "Pollenbright Druid" in hand
    And "Hill Giant" has 1 +1/+1 counter
    When Alice casts "Pollenbright Druid"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice is asked "choose"

  @answered @model-labelled @proves:pollenbright-druid
  Scenario: After Alice casts Pollenbright Druid, Alice cannot answer target with Forest
    Given Alice controls 2 "Forest"
    And Alice has "Pollenbright Druid" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Pollenbright Druid"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice cannot answer "target" with "Forest"

  @answered @model-labelled @proves:pollenbright-druid
  Scenario: After Alice casts Pollenbright Druid, Alice has priority
    Given Alice controls 2 "Forest", "Savannah Lions"
    And Alice has "Pollenbright Druid" in hand
    And "Savannah Lions" has 1 +1/+1 counter
    When Alice casts "Pollenbright Druid"
    And the stack resolves
    And Alice answers "mode" with 2
    And Alice answers "choose" with "Savannah Lions"
    Then Alice has priority
