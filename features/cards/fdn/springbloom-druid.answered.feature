Feature: Springbloom Druid

  @answered @model-labelled @proves:springbloom-druid
  Scenario: After Alice casts Springbloom Druid, Bob's library was not shuffled
    Given Alice controls 4 "Forest"
    And Alice has "Springbloom Druid" in hand
    And Alice has "Swamp", "Island" on top of her library
    And Bob has "Swamp" on top of his library
    When Alice casts "Springbloom Druid"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice cannot answer "sacrifice" with "Springbloom Druid"
    And Alice can answer "sacrifice" with Alice's tapped "Forest"
    When Alice answers "sacrifice" with Alice's tapped "Forest"
    Then Alice is asked "search"
    And Alice can answer "search" with "Island" in library, Alice's "Swamp" in library
    And Alice cannot answer "search" with Bob's "Swamp" in library
    When Alice answers "search" with "Island", Alice's "Swamp"
    Then Alice controls 4 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:springbloom-druid
  Scenario: After Alice casts Springbloom Druid, Alice has 1 Forest in graveyard
    Given Alice controls 3 "Forest"
    And Alice has "Springbloom Druid" in hand
    And Alice has "Tundra", "Swamp" on top of her library
    And Bob controls "Forest"
    When Alice casts "Springbloom Druid"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Tundra" in library
    When Alice answers "search" with "Swamp"
    Then Bob controls 1 "Forest"
    And Alice has 1 "Forest" in graveyard

  @answered @model-labelled @proves:springbloom-druid
  Scenario: After Alice casts Springbloom Druid, Alice's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Springbloom Druid" in hand
    When Alice casts "Springbloom Druid"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:springbloom-druid
  Scenario: After Alice casts Springbloom Druid, Alice cannot answer search with Alice's Forest in library, Alice's Forest in library, Plains in library
    Given Alice controls 3 "Forest"
    And Alice has "Springbloom Druid" in hand
    And Alice has "Plains", 2 "Forest" on top of her library
    When Alice casts "Springbloom Druid"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with Alice's "Forest" in library, Alice's "Forest" in library, "Plains" in library

  @answered @model-labelled @proves:springbloom-druid
  Scenario: After Alice casts Springbloom Druid, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Springbloom Druid" in hand
    And Alice has "Island" on top of her library
    When Alice casts "Springbloom Druid"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Island"
    Then Alice has priority
