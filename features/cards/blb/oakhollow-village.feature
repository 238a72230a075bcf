Feature: Oakhollow Village

  @proves:oakhollow-village
  Scenario Outline: A new <type> gets a counter
    Given Alice controls "Oakhollow Village", "Omniscience", "Forest"
    And Alice has "<card>" in hand
    When Alice casts "<card>" without paying its mana cost
    And the stack resolves
    And Alice activates ability 3 of "Oakhollow Village"
    And the stack resolves
    Then "<card>" has 1 +1/+1 counter

    Examples:
      | type     | card               |
      | Frog     | Witch's Familiar   |
      | Rabbit   | Vizzerdrix         |
      | Raccoon  | Bark-Knuckle Boxer |
      | Squirrel | Squirrel Sovereign |
