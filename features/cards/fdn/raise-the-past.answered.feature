Feature: Raise the Past

  @answered @model-labelled @proves:raise-the-past
  Scenario: After Alice casts Raise the Past, Alice has 1 Scathe Zombies in graveyard
    Given Alice controls 4 "Plains"
    And Alice has "Raise the Past" in hand
    And Alice has "Isamaru, Hound of Konda", "Scathe Zombies" in graveyard
    When Alice casts "Raise the Past"
    And the stack resolves
    Then Alice controls 1 "Isamaru, Hound of Konda"
    And Alice has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:raise-the-past
  Scenario: After Alice casts Raise the Past, Bob has 1 Walking Corpse in graveyard
    Given Alice controls 4 "Plains"
    And Alice has "Raise the Past" in hand
    And Alice has "Watchwolf" in graveyard
    And Bob has "Walking Corpse" in graveyard
    When Alice casts "Raise the Past"
    And the stack resolves
    Then Alice controls 1 "Watchwolf"
    And Bob has 1 "Walking Corpse" in graveyard

  @answered @model-labelled @proves:raise-the-past
  Scenario: After Alice casts Raise the Past, Alice has 1 Bonesplitter in graveyard
    Given Alice controls 4 "Plains"
    And Alice has "Raise the Past" in hand
    And Alice has "Bonesplitter" in graveyard
    When Alice casts "Raise the Past"
    And the top of the stack resolves
    Then Alice has 1 "Bonesplitter" in graveyard
