Feature: Corpseberry Cultivator

  @answered @model-labelled @proves:corpseberry-cultivator
  Scenario: After Alice casts Corpseberry Cultivator, Corpseberry Cultivator triggered 2 times by Bob's beginning of combat
    Given Alice controls 3 "Swamp", "Food Token of Bake into a Pie"
    And Alice has "Corpseberry Cultivator" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Corpseberry Cultivator"
    And the stack resolves
    And the game advances to Bob's beginning of combat
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Corpseberry Cultivator" is 3/4
    And "Corpseberry Cultivator" triggered 2 times

  @answered @model-labelled @proves:corpseberry-cultivator
  Scenario: Alice can decline to attack
    Given Alice controls "Corpseberry Cultivator"
    And Bob controls "Food Token of Bake into a Pie"
    Then Alice can decline to attack

  @answered @model-labelled @proves:corpseberry-cultivator
  Scenario: Alice is asked may by Alice's beginning of combat
    Given Alice controls "Corpseberry Cultivator"
    And Alice has "Grizzly Bears", "Craw Wurm", "Merfolk of the Pearl Trident" in graveyard
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice is asked "may"
