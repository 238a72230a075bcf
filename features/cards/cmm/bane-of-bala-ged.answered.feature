Feature: Bane of Bala Ged

  @answered @model-labelled @proves:bane-of-bala-ged
  Scenario: After Alice attacks with Bane of Bala Ged, Grizzly Bears, Bob has 1 Hill Giant in exile by Bob's beginning of combat
    Given Alice controls "Bane of Bala Ged", "Grizzly Bears"
    And Bob controls "Ancient Brontodon", "Hill Giant", "Grizzly Bears"
    When Alice attacks with "Bane of Bala Ged", "Grizzly Bears"
    And the stack resolves
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Bane of Bala Ged", Alice's "Grizzly Bears"
    And Bob can answer "choose" with "Ancient Brontodon", "Hill Giant"
    When Bob answers "choose" with "Hill Giant", Bob's "Grizzly Bears"
    And the game advances to Bob's beginning of combat
    Then Bob has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:bane-of-bala-ged
  Scenario: After Alice attacks Bob with Bane of Bala Ged, Bob cannot answer choose with Craw Wurm, Savannah Lions
    Given the players are Alice, Bob and Carol
    And Alice controls "Bane of Bala Ged"
    And Bob controls "Craw Wurm", "Air Elemental", "Grizzly Bears"
    And Carol controls "Savannah Lions"
    When Alice attacks Bob with "Bane of Bala Ged"
    And the stack resolves
    Then Bob cannot answer "choose" with "Craw Wurm", "Savannah Lions"

  @answered @model-labelled @proves:bane-of-bala-ged
  Scenario: After Alice casts Bane of Bala Ged and Alice attacks Carol with Bane of Bala Ged, Carol is asked choose
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Forest"
    And Alice has "Bane of Bala Ged" in hand
    And Carol controls "Craw Wurm", "Ornithopter", "Grizzly Bears"
    When Alice casts "Bane of Bala Ged"
    And the game advances to Alice's upkeep
    And Alice attacks Carol with "Bane of Bala Ged"
    And the stack resolves
    Then Carol is asked "choose"
