Feature: Fierce Empath

  @answered @model-labelled @proves:fierce-empath
  Scenario: After Alice casts Fierce Empath, Bob's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Fierce Empath" in hand
    And Alice has "Craw Wurm" on top of her library
    And Bob has "Enormous Baloth" on top of his library
    When Alice casts "Fierce Empath"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Enormous Baloth" in library
    When Alice answers "search" with "Craw Wurm"
    Then Alice has 1 "Craw Wurm" in hand
    And Alice's library was shuffled
    And "Craw Wurm" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:fierce-empath
  Scenario: After Alice casts Fierce Empath, Alice cannot answer search with Time Stop in library
    Given Alice controls 3 "Forest"
    And Alice has "Fierce Empath" in hand
    And Alice has "Enormous Baloth", "Time Stop" on top of her library
    When Alice casts "Fierce Empath"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Time Stop" in library

  @answered @model-labelled @proves:fierce-empath
  Scenario: After Alice casts Fierce Empath, Alice's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Fierce Empath" in hand
    When Alice casts "Fierce Empath"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:fierce-empath
  Scenario: After Alice casts Fierce Empath, Alice cannot answer search with Fire Elemental in library
    Given Alice controls 3 "Forest"
    And Alice has "Fierce Empath" in hand
    And Alice has "Fire Elemental", "Craw Wurm" on top of her library
    When Alice casts "Fierce Empath"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Fire Elemental" in library

  @answered @model-labelled @proves:fierce-empath
  Scenario: After Alice casts Fierce Empath, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Fierce Empath" in hand
    And Alice has "Ancient Brontodon" on top of her library
    When Alice casts "Fierce Empath"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Ancient Brontodon"
    Then Alice has priority
