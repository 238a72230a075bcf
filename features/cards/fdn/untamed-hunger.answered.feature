Feature: Untamed Hunger

  @answered @model-labelled @proves:untamed-hunger
  Scenario: After Alice casts Untamed Hunger targeting Grizzly Bears, Grizzly Bears has menace
    Given Alice controls 3 "Swamp"
    And Alice has "Untamed Hunger" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Untamed Hunger" targeting "Swamp"
    And Alice can cast "Untamed Hunger" targeting "Grizzly Bears"
    When Alice casts "Untamed Hunger" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/3
    And "Grizzly Bears" has menace
