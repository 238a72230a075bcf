Feature: Herald of the Pantheon

  @answered @model-labelled @proves:herald-of-the-pantheon
  Scenario: After Alice casts Greed, Bob has 20 life
    Given Alice controls "Herald of the Pantheon", 3 "Mountain", 3 "Swamp"
    And Alice has "Sky Skiff", "Greed" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    And Alice casts "Greed"
    And the stack resolves
    Then Alice has 21 life
    And Alice controls 5 tapped lands
    And Bob has 20 life

  @answered @model-labelled @proves:herald-of-the-pantheon
  Scenario: After Bob casts Greed, Bob cannot activate Greed because of cost
    Given it is Bob's precombat main phase
    And Alice controls "Herald of the Pantheon"
    And Bob controls 4 "Swamp"
    And Bob has "Greed" in hand
    When Bob casts "Greed"
    And the stack resolves
    Then Alice has 20 life
    And Bob cannot activate "Greed" because of cost

  @answered @model-labelled @proves:herald-of-the-pantheon
  Scenario: Alice cannot activate Circle of Protection: Red because of cost
    Given Alice controls "Herald of the Pantheon", "Circle of Protection: Red"
    Then Alice cannot activate "Circle of Protection: Red" because of cost
