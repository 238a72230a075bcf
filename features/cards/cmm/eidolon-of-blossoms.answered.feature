Feature: Eidolon of Blossoms

  @answered @model-labelled @proves:eidolon-of-blossoms
  Scenario: After Alice casts Eidolon of Blossoms and Alice casts Nyxborn Courser, Alice has 2 cards in hand
    Given Alice controls 4 "Forest", 3 "Plains"
    And Alice has "Eidolon of Blossoms", "Nyxborn Courser" in hand
    When Alice casts "Eidolon of Blossoms"
    And the stack resolves
    Then Bob has 0 cards in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:eidolon-of-blossoms
  Scenario: After Alice casts Eidolon of Blossoms and Bob casts Greed, Alice has 1 cards in hand
    Given Alice controls 4 "Forest"
    And Alice has "Eidolon of Blossoms" in hand
    And Bob controls 4 "Swamp"
    And Bob has "Greed" in hand
    When Alice casts "Eidolon of Blossoms"
    And the game advances to Bob's precombat main phase
    And Bob casts "Greed"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:eidolon-of-blossoms
  Scenario: After Alice casts Obsianus Golem, Alice has 0 cards in hand
    Given Alice controls "Eidolon of Blossoms", 6 "Forest"
    And Alice has "Obsianus Golem" in hand
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice has 0 cards in hand
