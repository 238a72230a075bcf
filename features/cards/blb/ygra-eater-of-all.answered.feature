Feature: Ygra, Eater of All

  @answered @model-labelled @proves:ygra-eater-of-all
  Scenario: After Bob activates ability 1 of Prodigal Sorcerer targeting Ygra, Eater of All, Bob cannot answer sacrifice with Mountain
    Given Alice controls "Ygra, Eater of All", 2 "Swamp", "Savannah Lions"
    And Bob controls "Food Token of Bake into a Pie", "Prodigal Sorcerer", "Mountain"
    Then Alice can activate "Savannah Lions"
    And "Ygra, Eater of All" has ward
    And "Ygra, Eater of All" is not an artifact
    When Alice activates "Savannah Lions"
    Then Bob cannot activate ability 2 of "Prodigal Sorcerer" because of cost
    And Alice has 1 "Savannah Lions" in graveyard
    When the stack resolves
    Then "Ygra, Eater of All" is 8/8
    And Alice has 23 life
    And Bob has 20 life
    When Bob activates ability 1 of "Prodigal Sorcerer" targeting "Ygra, Eater of All"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with "Mountain"

  @answered @model-labelled @proves:ygra-eater-of-all
  Scenario: After Alice casts Vindicate targeting Bonesplitter, Ygra, Eater of All is 6/6
    Given Alice controls "Ygra, Eater of All", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Bonesplitter"
    When Alice casts "Vindicate" targeting "Bonesplitter"
    And the stack resolves
    Then "Ygra, Eater of All" is 6/6

  @answered @model-labelled @proves:ygra-eater-of-all
  Scenario: After Alice attacks with Grizzly Bears, Ygra, Eater of All, Hill Giant, Pearled Unicorn, Alice cannot activate Pearled Unicorn
    Given Alice controls "Ygra, Eater of All", 2 "Swamp", "Pearled Unicorn", "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Grizzly Bears", "Ygra, Eater of All", "Hill Giant", "Pearled Unicorn"
    Then Alice cannot activate "Pearled Unicorn"
