Feature: Treetop Sentries

  @answered @model-labelled @proves:treetop-sentries
  Scenario: After Alice casts Treetop Sentries, Bob has 0 cards in hand
    Given Alice controls 4 "Forest", "Food Token of Bake into a Pie"
    And Alice has "Treetop Sentries" in hand
    When Alice casts "Treetop Sentries"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand
    And "Treetop Sentries" has reach
    And Alice controls no "Food Token"
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:treetop-sentries
  Scenario: After Alice casts Treetop Sentries, Alice has 0 cards in hand
    Given Alice controls 4 "Forest"
    And Alice has "Treetop Sentries" in hand
    When Alice casts "Treetop Sentries"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:treetop-sentries
  Scenario: After Alice casts Treetop Sentries, Alice has priority
    Given Alice controls 4 "Forest"
    And Alice has "Treetop Sentries" in hand
    And Bob has "Fountain of Youth", "Murder", "Scathe Zombies" in graveyard
    When Alice casts "Treetop Sentries"
    And the stack resolves
    Then Alice has priority
