Feature: Jukai Naturalist

  @answered @model-labelled @proves:jukai-naturalist
  Scenario: After Alice casts Greed, Alice controls 3 tapped lands
    Given Alice controls "Jukai Naturalist", 4 "Swamp"
    And Alice has "Greed" in hand
    Then "Jukai Naturalist" has lifelink
    When Alice casts "Greed"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:jukai-naturalist
  Scenario: After Bob casts Nyxborn Courser, Bob controls 3 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Jukai Naturalist"
    And Bob controls 3 "Plains"
    And Bob has "Nyxborn Courser" in hand
    When Bob casts "Nyxborn Courser"
    And the stack resolves
    Then Bob controls 3 tapped lands

  @answered @model-labelled @proves:jukai-naturalist
  Scenario: After Alice casts Jace Beleren, Alice controls 3 tapped lands
    Given Alice controls "Jukai Naturalist", 3 "Island"
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:jukai-naturalist
  Scenario: Alice cannot activate Circle of Protection: Red because of cost
    Given Alice controls "Jukai Naturalist", "Circle of Protection: Red"
    Then Alice cannot activate "Circle of Protection: Red" because of cost
