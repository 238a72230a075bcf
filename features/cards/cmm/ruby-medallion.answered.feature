Feature: Ruby Medallion

  @answered @model-labelled @proves:ruby-medallion
  Scenario: After Alice casts Gray Ogre, Alice controls 2 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Ruby Medallion", 3 "Mountain"
    And Alice has "Gray Ogre" in hand
    And Bob controls 3 "Mountain"
    And Bob has "Gray Ogre" in hand
    When Bob casts "Gray Ogre"
    And the game advances to Alice's precombat main phase
    Then Bob controls 3 tapped lands
    When Alice casts "Gray Ogre"
    And the stack resolves
    Then Alice controls 2 tapped lands

  @answered @model-labelled @proves:ruby-medallion
  Scenario: After Alice casts Firdoch Core, Alice controls 3 tapped lands
    Given Alice controls "Ruby Medallion", 3 "Forest"
    And Alice has "Firdoch Core" in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:ruby-medallion
  Scenario: Alice cannot activate Akki Scrapchomper because of cost
    Given Alice controls "Ruby Medallion", "Mountain", "Akki Scrapchomper"
    Then Alice cannot activate "Akki Scrapchomper" because of cost
