Feature: Harsh Mercy

  @answered @model-labelled @proves:harsh-mercy
  Scenario: After Alice casts Harsh Mercy, Alice has 2 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains", "Savannah Lions", "Ancient Brontodon"
    And Alice has "Harsh Mercy" in hand
    When Alice casts "Harsh Mercy"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Bear"
    Then Bob is asked "type"
    When Bob answers "type" with "Dinosaur"
    Then Carol is asked "type"
    When Carol answers "type" with "Bear"
    Then Alice has 2 cards in graveyard

  @answered @model-labelled @proves:harsh-mercy
  Scenario: After Alice casts Harsh Mercy, Bob has 1 Craw Wurm in graveyard
    Given Alice controls 4 "Plains"
    And Alice has "Harsh Mercy", "Death Ward" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Death Ward" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Harsh Mercy"
    And the stack resolves
    And Alice answers "type" with "Giant"
    And Bob answers "type" with "Bear"
    Then Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:harsh-mercy
  Scenario: After Alice casts Harsh Mercy, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Harsh Mercy" in hand
    When Alice casts "Harsh Mercy"
    And the stack resolves
    And Alice answers "type" with "Bard"
    And Bob answers "type" with "Archon"
    And Carol answers "type" with "Advisor"
    Then Alice has priority
