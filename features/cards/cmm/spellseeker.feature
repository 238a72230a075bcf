Feature: Spellseeker

  @proves:spellseeker
  Scenario: An instant in another library can't be found
    Given Alice controls 3 "Island"
    And Alice has "Spellseeker" in hand
    And Alice has "Giant Growth" on top of her library
    And Bob has "Shock" on top of his library
    When Alice casts "Spellseeker"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice can answer "search" with "Giant Growth"
    And Alice cannot answer "search" with "Shock" in library
