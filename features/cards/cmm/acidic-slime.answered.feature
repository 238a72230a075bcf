Feature: Acidic Slime

  @answered @model-labelled @proves:acidic-slime
  Scenario: After Alice casts Acidic Slime, Alice has 1 Nyxborn Courser in graveyard
    Given Alice controls 5 "Forest", "Nyxborn Courser"
    And Alice has "Acidic Slime" in hand
    And Bob controls "Memnite"
    When Alice casts "Acidic Slime"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Acidic Slime"
    And Alice can answer "target" with "Memnite"
    And Alice can answer "target" with "Nyxborn Courser"
    And Alice can answer "target" with "Forest"
    When Alice answers "target" with "Nyxborn Courser"
    Then "Acidic Slime" has deathtouch
    And Alice has 1 "Nyxborn Courser" in graveyard
