Feature: Goreclaw, Terror of Qal Sisma

  @answered @model-labelled @proves:goreclaw-terror-of-qal-sisma
  Scenario: After Alice attacks with Goreclaw, Terror of Qal Sisma, Goreclaw, Terror of Qal Sisma is 4/3 by Bob's upkeep
    Given Alice controls "Goreclaw, Terror of Qal Sisma", 5 "Forest", "Plains"
    And Alice has "Craw Wurm", "Watchwolf" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice controls 4 tapped lands
    When Alice casts "Watchwolf"
    And Alice attacks with "Goreclaw, Terror of Qal Sisma"
    And the stack resolves
    Then "Watchwolf" is 3/3
    And "Goreclaw, Terror of Qal Sisma" is 5/4
    And Bob's "Craw Wurm" is 6/4
    And "Goreclaw, Terror of Qal Sisma" has trample
    When the game advances to Bob's upkeep
    Then Bob has 15 life
    And "Goreclaw, Terror of Qal Sisma" is 4/3

  @answered @model-labelled @proves:goreclaw-terror-of-qal-sisma
  Scenario: After Alice casts Consulate Dreadnought, Alice controls 4 tapped lands
    Given Alice controls "Goreclaw, Terror of Qal Sisma", 3 "Forest", "Mountain"
    And Alice has "Gray Ogre", "Consulate Dreadnought" in hand
    When Alice casts "Gray Ogre"
    And the stack resolves
    And Alice casts "Consulate Dreadnought"
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:goreclaw-terror-of-qal-sisma
  Scenario: After Bob casts Craw Wurm, Bob controls 6 tapped lands
    Given Alice controls "Goreclaw, Terror of Qal Sisma", 3 "Forest", 2 "Island"
    And Alice has "Air Elemental" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Alice casts "Air Elemental"
    And the game advances to Bob's precombat main phase
    Then Alice controls 3 tapped lands
    When Bob casts "Craw Wurm"
    And the stack resolves
    Then Bob controls 6 tapped lands

  @answered @model-labelled @proves:goreclaw-terror-of-qal-sisma
  Scenario: Alice cannot activate Bosh, Iron Golem because of cost
    Given Alice controls "Goreclaw, Terror of Qal Sisma", "Forest", "Bosh, Iron Golem", "Mountain"
    Then Alice cannot activate "Bosh, Iron Golem" because of cost

  @answered @model-labelled @proves:goreclaw-terror-of-qal-sisma
  Scenario: After Alice casts Hill Giant, Alice controls 4 tapped lands
    Given Alice controls "Goreclaw, Terror of Qal Sisma", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:goreclaw-terror-of-qal-sisma
  Scenario: After Alice casts Nyxborn Courser, Alice controls 3 tapped lands
    Given Alice controls "Goreclaw, Terror of Qal Sisma", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice controls 3 tapped lands
