Feature: Power Leak

  @proves:power-leak
  Scenario Outline: The enchantment's controller takes 2 damage, less the mana he pays
    Given Alice controls "Power Leak", 3 "Island"
    And Bob controls "Bad Moon", 3 "Forest"
    And "Power Leak" is attached to "Bad Moon"
    When the turn ends
    And the stack resolves
    Then Bob is asked "number" with options 0, 1, 2, 3
    When Bob answers "number" with <paid>
    Then Bob has <life> life
    And Alice has 20 life
    And Bob controls <left> untapped "Forest"

    Examples:
      | paid | life | left |
      | 0    | 18   | 3    |
      | 1    | 19   | 2    |
      | 2    | 20   | 1    |
      | 3    | 20   | 0    |

  @proves:power-leak
  Scenario: It goes on an enchantment, and is quiet in the other player's upkeep
    Given Alice controls 2 "Island"
    And Alice has "Power Leak" in hand
    And Alice controls "Castle"
    And Bob controls "Bad Moon", "Sol Ring"
    When Alice casts "Power Leak"
    Then Alice is asked "target" with options "Castle", "Bad Moon"
    When Alice answers "target" with "Castle"
    And the stack resolves
    And the turn ends
    Then the stack is empty
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "number" with 0
    Then Alice has 18 life
    And Bob has 20 life

  @proves:power-leak
  Scenario: Mana paid beyond 2 prevents no later damage
    Given Alice controls "Power Leak", "Prodigal Sorcerer"
    And Bob controls "Bad Moon", 3 "Forest"
    And "Power Leak" is attached to "Bad Moon"
    When the turn ends
    And the stack resolves
    And Bob answers "number" with 3
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    When the game advances to Bob's upkeep
    And the stack resolves
    And Bob answers "number" with 0
    Then Bob has 17 life

  @proves:power-leak
  Scenario: It triggers in the upkeep of the enchantment's controller, not its owner's
    Given Alice controls "Power Leak"
    And Bob controls "Crusade"
    And "Crusade" is owned by Alice
    And "Power Leak" is attached to "Crusade"
    When the game advances to Bob's upkeep
    Then the stack is "Power Leak"
    When the stack resolves
    Then Bob has 18 life
    And Alice has 20 life

  @proves:power-leak
  Scenario: The player whose upkeep it is pays and is hit, even if the enchantment changes hands in response
    Given Alice controls "Power Leak", 5 "Mountain"
    And Alice has "Word of Seizing" in hand
    And Bob controls "Forest", "Crusade"
    And "Power Leak" is attached to "Crusade"
    When the game advances to Bob's upkeep
    And Alice casts "Word of Seizing" targeting "Crusade"
    And the stack resolves
    Then Bob is asked "number"
    When Bob answers "number" with 1
    Then Bob has 19 life
    And Alice has 20 life
