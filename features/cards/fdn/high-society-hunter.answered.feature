Feature: High-Society Hunter

  @answered @model-labelled @proves:high-society-hunter
  Scenario: After Alice casts High-Society Hunter and Alice attacks with High-Society Hunter, Bob has 1 cards in hand
    Given Alice controls 5 "Swamp", "Grizzly Bears", "Hill Giant"
    And Alice has "High-Society Hunter" in hand
    And Bob controls "Air Elemental"
    When Alice casts "High-Society Hunter"
    And the game advances to Alice's upkeep
    Then "High-Society Hunter" has flying
    When Alice attacks with "High-Society Hunter"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "High-Society Hunter"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice has 2 cards in hand
    And "High-Society Hunter" is 6/4
    And Bob has 1 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:high-society-hunter
  Scenario: After Alice attacks with High-Society Hunter, High-Society Hunter is 5/3
    Given Alice controls "High-Society Hunter"
    When Alice attacks with "High-Society Hunter"
    And the stack resolves
    Then "High-Society Hunter" is 5/3

  @answered @model-labelled @proves:high-society-hunter
  Scenario: After Alice casts Murder targeting High-Society Hunter, Alice has 1 cards in hand
    Given Alice controls "High-Society Hunter", "Grizzly Bears", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Isamaru, Hound of Konda", "Servo Token of Servo Exhibition"
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Servo Token", "Isamaru, Hound of Konda"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Servo Token"
    And Alice casts "Murder" targeting "High-Society Hunter"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:high-society-hunter
  Scenario: After Alice casts Vindicate targeting Bonesplitter, Alice has 0 cards in hand
    Given Alice controls "High-Society Hunter", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Bonesplitter"
    When Alice casts "Vindicate" targeting "Bonesplitter"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:high-society-hunter
  Scenario: After Alice attacks with High-Society Hunter, Grizzly Bears, Alice has priority
    Given Alice controls "High-Society Hunter", "Grizzly Bears", "Ornithopter"
    When Alice attacks with "High-Society Hunter", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice has priority
