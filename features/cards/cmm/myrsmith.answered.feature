Feature: Myrsmith

  @answered @model-labelled @proves:myrsmith
  Scenario: After Alice casts Obsianus Golem, Alice controls 1 Myr Token
    Given Alice controls "Myrsmith", 7 "Plains"
    And Alice has "Fountain of Youth", "Obsianus Golem" in hand
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice's "Myr Token" is 1/1
    And Alice controls 1 tapped land
    And Bob controls no "Myr Token"
    And Alice's "Myr Token" is an artifact
    And Alice's "Myr Token" is a creature
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice controls 1 "Myr Token"

  @answered @model-labelled @proves:myrsmith
  Scenario: After Alice casts Utter End targeting Myrsmith, Alice has 1 Utter End in graveyard
    Given Alice controls "Myrsmith", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    When Alice casts "Utter End" targeting "Myrsmith"
    And the top of the stack resolves
    Then Alice has 1 "Utter End" in graveyard

  @answered @model-labelled @proves:myrsmith
  Scenario: After Bob casts Memnite, Bob controls 1 Memnite
    Given it is Bob's precombat main phase
    And Alice controls "Myrsmith"
    And Bob has "Memnite" in hand
    When Bob casts "Memnite"
    And the top of the stack resolves
    Then Bob controls 1 "Memnite"

  @answered @model-labelled @proves:myrsmith
  Scenario: After Alice casts Obsianus Golem, Alice has priority
    Given Alice controls "Myrsmith", 6 "Plains"
    And Alice has "Obsianus Golem" in hand
    And Bob controls "Plains"
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice has priority
