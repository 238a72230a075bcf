Feature: Danitha Capashen, Paragon

  @answered @model-labelled @proves:danitha-capashen-paragon
  Scenario: After Alice casts Bonesplitter, Alice can use equip of Bonesplitter
    Given it is Bob's precombat main phase
    And Alice controls "Danitha Capashen, Paragon", "Plains"
    And Alice has "Bonesplitter" in hand
    And Bob controls "Plains"
    And Bob has "Bonesplitter" in hand
    Then "Danitha Capashen, Paragon" has first strike
    And "Danitha Capashen, Paragon" has vigilance
    And "Danitha Capashen, Paragon" has lifelink
    When Bob casts "Bonesplitter"
    And the game advances to Alice's precombat main phase
    Then Bob controls 1 tapped land
    When Alice casts "Bonesplitter"
    And the stack resolves
    Then Alice can use equip of "Bonesplitter"

  @answered @model-labelled @proves:danitha-capashen-paragon
  Scenario: After Alice casts Nyxborn Courser, Alice controls 3 tapped lands
    Given Alice controls "Danitha Capashen, Paragon", "Forest", 2 "Plains"
    And Alice has "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:danitha-capashen-paragon
  Scenario: After Alice casts Echo Circlet, Alice cannot use equip of Echo Circlet because of cost
    Given Alice controls "Danitha Capashen, Paragon", "Plains"
    And Alice has "Echo Circlet" in hand
    When Alice casts "Echo Circlet"
    And the stack resolves
    Then Alice cannot use equip of "Echo Circlet" because of cost

  @answered @model-labelled @proves:danitha-capashen-paragon
  Scenario: After Alice casts Holy Strength targeting Grizzly Bears, Alice controls 1 tapped land
    Given Alice controls "Danitha Capashen, Paragon", 2 "Plains", "Grizzly Bears"
    And Alice has "Holy Strength" in hand
    And Bob controls "Sphere of Resistance"
    When Alice casts "Holy Strength" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 tapped land

  @answered @model-labelled @proves:danitha-capashen-paragon
  Scenario: After Bob casts Holy Strength targeting Danitha Capashen, Paragon, Bob controls 2 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Danitha Capashen, Paragon"
    And Bob controls 2 "Plains", "Sphere of Resistance"
    And Bob has "Holy Strength" in hand
    When Bob casts "Holy Strength" targeting "Danitha Capashen, Paragon"
    And the stack resolves
    Then Bob controls 2 tapped lands
