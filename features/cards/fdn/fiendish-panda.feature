Feature: Fiendish Panda

  @proves:fiendish-panda
  Scenario: It can't return itself, even when it is no Bear
    Given Alice controls "Fiendish Panda", "Conspiracy", 3 "Swamp"
    And "Fiendish Panda" has 1 +1/+1 counter
    And Alice has "Murder" in hand
    When Alice answers "type" with "Goblin"
    And Alice casts "Murder" targeting "Fiendish Panda"
    And the stack resolves
    Then "Fiendish Panda" in graveyard is not a Bear
    And Alice has "Fiendish Panda" in graveyard
