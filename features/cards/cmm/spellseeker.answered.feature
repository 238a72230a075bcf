Feature: Spellseeker

  @answered @model-labelled @proves:spellseeker
  Scenario: After Alice casts Spellseeker, Bob's library was not shuffled
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    And Alice has "Lightning Helix" on top of her library
    When Alice casts "Spellseeker"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Filler" in library
    When Alice answers "search" with "Lightning Helix"
    Then Alice has 1 "Lightning Helix" in hand
    And Alice's library was shuffled
    And "Lightning Helix" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:spellseeker
  Scenario: After Alice casts Spellseeker, Alice's library was not shuffled
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    When Alice casts "Spellseeker"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:spellseeker
  Scenario: After Alice casts Spellseeker, Alice cannot answer search with Divination in library
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    And Alice has "Divination" on top of her library
    When Alice casts "Spellseeker"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Divination" in library

  @answered @model-labelled @proves:spellseeker
  Scenario: After Alice casts Spellseeker, Alice cannot answer search with Bump in the Night in library
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    And Bob has "Bump in the Night" on top of his library
    When Alice casts "Spellseeker"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Bump in the Night" in library

  @answered @model-labelled @proves:spellseeker
  Scenario: After Alice casts Spellseeker, Alice cannot answer search with Angel's Mercy in library
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    And Alice has "Angel's Mercy" on top of her library
    When Alice casts "Spellseeker"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Angel's Mercy" in library

  @answered @model-labelled @proves:spellseeker
  Scenario: After Alice casts Spellseeker, Alice cannot answer search with Darksteel Citadel in library
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    And Alice has "Darksteel Citadel" on top of her library
    When Alice casts "Spellseeker"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Darksteel Citadel" in library

  @answered @model-labelled @proves:spellseeker
  Scenario: After Alice casts Spellseeker, Alice has priority
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    When Alice casts "Spellseeker"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with nothing
    Then Alice has priority
