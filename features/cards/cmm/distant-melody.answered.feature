Feature: Distant Melody

  @answered @model-labelled @proves:distant-melody
  Scenario: After Alice casts Distant Melody, Bob has 0 cards in hand
    Given Alice controls 4 "Island", 2 "Grizzly Bears"
    And Alice has "Distant Melody" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Distant Melody"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Bear"
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:distant-melody
  Scenario: After Alice casts Distant Melody, Alice has priority
    Given Alice controls 4 "Island"
    And Alice has "Distant Melody" in hand
    When Alice casts "Distant Melody"
    And the stack resolves
    And Alice answers "type" with "Antelope"
    Then Alice has priority
