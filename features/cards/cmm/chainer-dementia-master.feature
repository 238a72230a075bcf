Feature: Chainer, Dementia Master

  @proves:chainer-dementia-master
  Scenario: A card that stayed in the graveyard is no Nightmare when something else returns it
    Given Alice controls "Chainer, Dementia Master", 7 "Swamp", 2 "Mountain"
    And Alice has "Shatter", "Zombify" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Bob controls "Grafdigger's Cage"
    When Alice activates "Chainer, Dementia Master" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shatter" targeting "Grafdigger's Cage" paying with 2 "Mountain"
    And the stack resolves
    And Alice casts "Zombify" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is green
    And "Grizzly Bears" is 2/2
