Feature: Skyship Buccaneer

  @answered @model-labelled @proves:skyship-buccaneer
  Scenario: After Alice casts Skyship Buccaneer, Bob has 0 cards in hand
    Given Alice controls 5 "Island", "Grizzly Bears"
    And Alice has "Skyship Buccaneer" in hand
    When Alice attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Skyship Buccaneer"
    And the stack resolves
    Then Alice has 1 cards in hand
    And "Skyship Buccaneer" has flying
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:skyship-buccaneer
  Scenario: After Alice casts Skyship Buccaneer, Skyship Buccaneer triggered 0 times
    Given Alice controls 5 "Island"
    And Alice has "Skyship Buccaneer" in hand
    When Alice casts "Skyship Buccaneer"
    And the top of the stack resolves
    Then "Skyship Buccaneer" triggered 0 times
