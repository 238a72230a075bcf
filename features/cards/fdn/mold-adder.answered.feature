Feature: Mold Adder

  @answered @model-labelled @proves:mold-adder
  Scenario: After Bob casts Merfolk of the Pearl Trident, Mold Adder is 2/2
    Given it is Bob's precombat main phase
    And Alice controls "Mold Adder"
    And Bob controls "Island"
    And Bob has "Merfolk of the Pearl Trident" in hand
    When Bob casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Mold Adder" is 2/2

  @answered @model-labelled @proves:mold-adder
  Scenario: After Alice casts Boomerang targeting Mold Adder, Bob controls 1 Obsianus Golem
    Given it is Bob's precombat main phase
    And Alice controls "Mold Adder", 2 "Island"
    And Alice has "Boomerang" in hand
    And Bob controls 6 "Forest"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And Alice casts "Boomerang" targeting "Mold Adder"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob controls 1 "Obsianus Golem"

  @answered @model-labelled @proves:mold-adder
  Scenario: After Bob casts Murder targeting Mold Adder, Alice is asked may
    Given the players are Alice, Bob and Carol
    And it is Carol's end step
    And Alice controls "Mold Adder"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Mold Adder"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:mold-adder
  Scenario: After Alice casts Mold Adder and Alice casts Scathe Zombies, Mold Adder triggered 0 times
    Given Alice controls "Forest", 3 "Swamp"
    And Alice has "Mold Adder", "Scathe Zombies" in hand
    When Alice casts "Mold Adder"
    And the stack resolves
    And Alice casts "Scathe Zombies"
    Then "Mold Adder" triggered 0 times
    And Alice has priority
