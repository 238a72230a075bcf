Feature: Valley Questcaller

  @proves:valley-questcaller
  Scenario: With every creature type it still doesn't count itself
    Given Alice controls "Maskwood Nexus", 2 "Plains"
    And Alice has "Valley Questcaller" in hand
    When Alice casts "Valley Questcaller"
    And the top of the stack resolves
    Then the stack is empty
    And "Valley Questcaller" is 2/3

  @proves:valley-questcaller
  Scenario: Two Birds at once are one scry
    Given Alice controls "Valley Questcaller", 4 "Plains"
    And Alice has "Battle Screech" in hand
    When Alice casts "Battle Screech"
    And the top of the stack resolves
    Then the stack has 1 object
