Feature: Brass Knuckles

  @answered @model-labelled @proves:brass-knuckles
  Scenario: Alice cannot use equip of Brass Knuckles because of cost
    Given Alice controls "Merfolk of the Pearl Trident", "Brass Knuckles"
    Then "Brass Knuckles" has equip
    And Alice cannot use equip of "Brass Knuckles" because of cost

  @answered @model-labelled @proves:brass-knuckles
  Scenario: Alice can use equip of Brass Knuckles
    Given Alice controls "Grizzly Bears", "Brass Knuckles", "Forest"
    Then Alice can use equip of "Brass Knuckles"

  @answered @model-labelled @proves:brass-knuckles
  Scenario: Air Elemental does not have double strike
    Given Alice controls "Air Elemental", "Brass Knuckles", "Bonesplitter"
    And "Brass Knuckles" is attached to "Air Elemental"
    Then "Air Elemental" does not have double strike

  @answered @model-labelled @proves:brass-knuckles
  Scenario: After Alice uses equip of Brass Knuckles targeting Hill Giant, Hill Giant has double strike
    Given Alice controls "Brass Knuckles", "Hill Giant", "Bonesplitter", "Forest"
    And "Bonesplitter" is attached to "Hill Giant"
    When Alice uses equip of "Brass Knuckles" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has double strike

  @answered @model-labelled @proves:brass-knuckles
  Scenario: After Alice casts Brass Knuckles, Alice controls 2 Brass Knuckles
    Given Alice controls 4 "Forest"
    And Alice has "Brass Knuckles" in hand
    When Alice casts "Brass Knuckles"
    And the stack resolves
    Then Alice controls 2 "Brass Knuckles"

  @answered @model-labelled @proves:brass-knuckles
  Scenario: After Alice uses equip of Brass Knuckles targeting Ornithopter, Ornithopter does not have double strike
    Given Alice controls "Brass Knuckles", "Ornithopter", "Forest"
    And Bob controls "Holy Strength"
    And "Holy Strength" is attached to "Ornithopter"
    When Alice uses equip of "Brass Knuckles" targeting "Ornithopter"
    And the top of the stack resolves
    Then "Ornithopter" does not have double strike
