Feature: Consumed by Greed

  @proves:consumed-by-greed
  Scenario: An opponent without creatures sacrifices nothing
    Given Alice controls 3 "Swamp"
    And Alice has "Consumed by Greed" in hand
    And Bob controls "Forest"
    When Alice casts "Consumed by Greed" targeting Bob
    And the stack resolves
    Then Bob controls "Forest"

  @proves:consumed-by-greed
  Scenario: A lone creature with negative power is still the greatest
    Given Alice controls 4 "Swamp"
    And Alice has "Consumed by Greed", "Shrink" in hand
    And Alice controls "Forest"
    And Bob controls "Island", "Grizzly Bears"
    When Alice casts "Shrink" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Consumed by Greed" targeting Bob
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
