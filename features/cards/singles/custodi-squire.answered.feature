Feature: Custodi Squire

  @answered @model-labelled @proves:custodi-squire
  Scenario: After Alice casts Custodi Squire, Alice has 1 Greed in hand
    Given Alice controls 5 "Plains"
    And Alice has "Custodi Squire" in hand
    And Alice has "Grizzly Bears", "Greed" in graveyard
    And Bob has "Bonesplitter", "Merfolk of the Pearl Trident" in graveyard
    Then "Custodi Squire" in hand has flying
    When Alice casts "Custodi Squire"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Bonesplitter" in graveyard
    And Alice cannot answer "choose" with "Merfolk of the Pearl Trident" in graveyard
    When Alice answers "choose" with "Greed" in graveyard
    And Bob answers "choose" with "Grizzly Bears" in graveyard
    Then Alice has 1 "Greed" in hand

  @answered @model-labelled @proves:custodi-squire
  Scenario: After Alice casts Custodi Squire, Alice cannot answer choose with Holy Strength in graveyard
    Given Alice controls 5 "Plains"
    And Alice has "Custodi Squire" in hand
    And Alice has "Divination", "Craw Wurm", "Isamaru, Hound of Konda" in graveyard
    And Bob has "Holy Strength" in graveyard
    When Alice casts "Custodi Squire"
    And the stack resolves
    Then Alice cannot answer "choose" with "Divination" in graveyard
    And Alice cannot answer "choose" with "Holy Strength" in graveyard

  @answered @model-labelled @proves:custodi-squire
  Scenario: After Alice casts Custodi Squire, Alice has 1 Fountain of Youth in hand
    Given Alice controls 5 "Plains"
    And Alice has "Custodi Squire" in hand
    And Alice has "Fountain of Youth" in graveyard
    When Alice casts "Custodi Squire"
    And the stack resolves
    Then Alice has 1 "Fountain of Youth" in hand

  @answered @model-labelled @proves:custodi-squire
  Scenario: After Alice casts Custodi Squire, Alice has priority
    Given Alice controls 5 "Plains"
    And Alice has "Custodi Squire" in hand
    And Alice has "Fountain of Youth", "Grizzly Bears" in graveyard
    When Alice casts "Custodi Squire"
    And the stack resolves
    And Alice answers "choose" with "Grizzly Bears" in graveyard
    And Bob answers "choose" with "Fountain of Youth" in graveyard
    Then Alice has priority
