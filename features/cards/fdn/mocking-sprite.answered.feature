Feature: Mocking Sprite

  @answered @model-labelled @proves:mocking-sprite
  Scenario: After Alice casts Mocking Sprite and Alice casts Murder, Alice controls 7 tapped lands
    Given Alice controls 6 "Island", 3 "Swamp", "Savannah Lions"
    And Alice has "Mocking Sprite", "Divination", "Murder" in hand
    When Alice casts "Mocking Sprite"
    And the stack resolves
    Then "Mocking Sprite" has flying
    When Alice casts "Divination"
    And Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then Alice controls 7 tapped lands

  @answered @model-labelled @proves:mocking-sprite
  Scenario: After Alice casts Hill Giant, Alice controls 4 tapped lands
    Given Alice controls "Mocking Sprite", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:mocking-sprite
  Scenario: After Bob casts Angel's Mercy, Bob controls 4 tapped lands
    Given Alice controls "Mocking Sprite"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Bob controls 4 tapped lands

  @answered @model-labelled @proves:mocking-sprite
  Scenario: Bob cannot cast Sacred Nectar because of cost
    Given it is Bob's precombat main phase
    And Alice controls "Mocking Sprite"
    And Bob controls "Plains"
    And Bob has "Sacred Nectar" in hand
    Then Bob cannot cast "Sacred Nectar" because of cost
