Feature: Teshar, Ancestor's Apostle

  @answered @model-labelled @proves:teshar-ancestors-apostle
  Scenario: After Alice casts Ornithopter, Alice controls 1 Gray Ogre
    Given Alice controls "Teshar, Ancestor's Apostle"
    And Alice has "Ornithopter" in hand
    And Alice has "Gray Ogre", "Memnite" in graveyard
    And Bob has "Pearled Unicorn" in graveyard
    Then "Teshar, Ancestor's Apostle" has flying
    When Alice casts "Ornithopter"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Pearled Unicorn" in graveyard
    When Alice answers "target" with "Gray Ogre" in graveyard
    And the stack resolves
    Then Alice controls 1 "Gray Ogre"

  @answered @model-labelled @proves:teshar-ancestors-apostle
  Scenario: After Alice casts Isamaru, Hound of Konda, Alice has 1 Hill Giant in graveyard
    Given Alice controls "Teshar, Ancestor's Apostle", "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:teshar-ancestors-apostle
  Scenario: After Alice casts The Flame of Keld, Alice controls 1 Walking Corpse
    Given Alice controls "Teshar, Ancestor's Apostle", 2 "Mountain"
    And Alice has "The Flame of Keld" in hand
    And Alice has "Walking Corpse" in graveyard
    When Alice casts "The Flame of Keld"
    And the stack resolves
    Then Alice controls 1 "Walking Corpse"

  @answered @model-labelled @proves:teshar-ancestors-apostle
  Scenario: After Bob casts Bonesplitter, Alice has 1 Wall of Stone in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Teshar, Ancestor's Apostle"
    And Alice has "Wall of Stone" in graveyard
    And Bob controls "Plains"
    And Bob has "Bonesplitter" in hand
    When Bob casts "Bonesplitter"
    And the stack resolves
    Then Alice has 1 "Wall of Stone" in graveyard

  @answered @model-labelled @proves:teshar-ancestors-apostle
  Scenario: After Alice casts Teshar, Ancestor's Apostle and Alice casts Jace Beleren, Alice cannot answer target with Giant Growth in graveyard
    Given Alice controls 2 "Plains", 2 "Island", "Forest"
    And Alice has "Teshar, Ancestor's Apostle", "Jace Beleren", "Giant Growth" in hand
    And Alice has "Watchwolf", "Nyxborn Courser" in graveyard
    When Alice casts "Teshar, Ancestor's Apostle"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Teshar, Ancestor's Apostle"
    And the game advances to Alice's precombat main phase
    And Alice casts "Jace Beleren"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Giant Growth" in graveyard

  @answered @model-labelled @proves:teshar-ancestors-apostle
  Scenario: After Alice casts Shock targeting Teshar, Ancestor's Apostle, Alice has 1 Grizzly Bears in graveyard
    Given Alice controls "Teshar, Ancestor's Apostle", "Mountain"
    And Alice has "Shock" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Shock" targeting "Teshar, Ancestor's Apostle"
    And the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard
