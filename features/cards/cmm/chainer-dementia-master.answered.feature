Feature: Chainer, Dementia Master

  @answered @model-labelled @proves:chainer-dementia-master
  Scenario: After Alice activates Chainer, Dementia Master and Alice casts Utter End, Alice controls 3 Swamp
    Given Alice controls "Chainer, Dementia Master", 3 "Swamp", "Plains"
    And Alice has "Utter End" in hand
    And Bob has "Hill Giant" in graveyard
    Then Alice can activate "Chainer, Dementia Master"
    And "Chainer, Dementia Master" is 3/3
    When Alice activates "Chainer, Dementia Master" targeting "Hill Giant" in graveyard
    Then Alice has 17 life
    When the stack resolves
    Then "Hill Giant" is black
    And Alice controls 1 "Hill Giant"
    And Alice controls 3 tapped lands
    When the game advances to Alice's precombat main phase
    Then "Hill Giant" is 4/4
    When Alice casts "Utter End" targeting "Chainer, Dementia Master"
    And the stack resolves
    Then Bob has 1 "Hill Giant" in exile
    And Alice controls 3 "Swamp"

  @answered @model-labelled @proves:chainer-dementia-master
  Scenario: After Alice activates Chainer, Dementia Master targeting Savannah Lions in graveyard, Bob has 1 Grizzly Bears in graveyard
    Given Alice controls "Chainer, Dementia Master", 3 "Swamp"
    And Alice has "Savannah Lions" in graveyard
    And Bob has "Island", "Grizzly Bears" in graveyard
    Then Alice cannot activate "Chainer, Dementia Master" targeting "Island" in graveyard
    When Alice activates "Chainer, Dementia Master" targeting "Savannah Lions" in graveyard
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:chainer-dementia-master
  Scenario: After Bob casts Murder targeting Chainer, Dementia Master, Bob has 1 Firdoch Core in exile by Bob's upkeep
    Given Alice controls "Chainer, Dementia Master"
    And Bob controls "Firdoch Core", 2 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Chainer, Dementia Master"
    And the game advances to Bob's upkeep
    Then Bob has 1 "Firdoch Core" in exile

  @answered @model-labelled @proves:chainer-dementia-master
  Scenario: After Alice activates Chainer, Dementia Master targeting Grizzly Bears in graveyard, Grizzly Bears is 3/3
    Given Alice controls "Chainer, Dementia Master", 3 "Swamp"
    And Bob has "Grizzly Bears" in graveyard
    When Alice activates "Chainer, Dementia Master" targeting "Grizzly Bears" in graveyard
    And the top of the stack resolves
    Then "Grizzly Bears" is 3/3
