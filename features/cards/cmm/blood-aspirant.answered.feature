Feature: Blood Aspirant

  @answered @model-labelled @proves:blood-aspirant
  Scenario: After Alice activates Blood Aspirant and Alice attacks with Hill Giant, Blood Aspirant has no damage
    Given Alice controls "Blood Aspirant", "Hill Giant", 2 "Mountain", "Unholy Strength", "Nyxborn Courser"
    And Bob controls "Craw Wurm", "Grizzly Bears"
    And "Unholy Strength" is attached to "Grizzly Bears"
    Then Alice can activate "Blood Aspirant"
    And Alice cannot activate "Blood Aspirant" targeting "Mountain"
    When Alice activates "Blood Aspirant" targeting "Craw Wurm"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Mountain"
    And Alice can answer "sacrifice" with "Blood Aspirant"
    And Alice can answer "sacrifice" with "Unholy Strength"
    When Alice answers "sacrifice" with "Nyxborn Courser"
    And Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Craw Wurm"
    And Bob can block "Hill Giant" with "Grizzly Bears"
    When combat ends
    Then "Blood Aspirant" is 2/2
    And "Craw Wurm" has 1 damage
    And Alice controls 2 tapped lands
    And "Blood Aspirant" is tapped
    And "Blood Aspirant" has no damage

  @answered @model-labelled @proves:blood-aspirant
  Scenario: After Bob activates Claws of Gix, Blood Aspirant is 1/1
    Given Alice controls "Blood Aspirant"
    And Bob controls "Snow-Covered Forest", "Claws of Gix"
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Snow-Covered Forest"
    And the stack resolves
    Then "Blood Aspirant" is 1/1

  @answered @model-labelled @proves:blood-aspirant
  Scenario: After Alice activates Blood Aspirant and Bob attacks with Grizzly Bears, Alice can block Bob's Grizzly Bears with Blood Aspirant
    Given Alice controls "Blood Aspirant", 2 "Mountain", "Grizzly Bears"
    And Bob controls "Grizzly Bears"
    When Alice activates "Blood Aspirant" targeting "Blood Aspirant"
    And Alice answers "sacrifice" with Alice's "Grizzly Bears"
    And the game advances to Bob's beginning of combat
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Grizzly Bears"
    Then Alice can block Bob's "Grizzly Bears" with "Blood Aspirant"
