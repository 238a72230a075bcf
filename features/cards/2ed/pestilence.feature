Feature: Pestilence

  @proves:pestilence @ruling
  Scenario: Each black mana deals 1 to every creature and player, separately
    Given Alice controls "Pestilence", "Hill Giant", "Forest"
    And Alice has {B}{B} in her mana pool
    And Bob controls "Craw Wurm", "White Knight", "Chandra, Torch of Defiance"
    When Alice activates "Pestilence"
    And Alice activates "Pestilence"
    And the top of the stack resolves
    Then Alice has 19 life
    And Bob has 19 life
    And "Hill Giant" has 1 damage
    And Alice cannot activate "Pestilence" because of cost
    When the stack resolves
    Then "Craw Wurm" has 2 damage
    And "White Knight" has 0 damage
    And "Chandra, Torch of Defiance" has 4 loyalty counters

  @proves:pestilence
  Scenario Outline: With no creatures it is sacrificed in either player's end step
    Given it is <player>'s postcombat main phase
    And Alice controls "Pestilence", "Swamp"
    When the game advances to <player>'s end step
    And the stack resolves
    Then Alice has "Pestilence" in graveyard
    And Alice controls "Swamp"

    Examples:
      | player |
      | Alice  |
      | Bob    |

  @proves:pestilence @ruling
  Scenario: A creature that dies during the end step has already kept it around
    Given Alice controls "Pestilence", "Swamp"
    And Bob controls "Llanowar Elves"
    When the game advances to Alice's end step
    Then the stack is empty
    When Alice activates "Pestilence"
    And the stack resolves
    And the turn ends
    Then Bob has "Llanowar Elves" in graveyard
    And Alice controls "Pestilence"

  @proves:pestilence @cr:603.4
  Scenario: A creature that arrives in response saves it
    Given Alice controls "Pestilence", "Plains"
    And Alice has "Zealous Guardian" in hand
    When the game advances to Alice's end step
    And Alice casts "Zealous Guardian"
    And the stack resolves
    Then Alice controls "Pestilence"

  @proves:pestilence @ruling
  Scenario: A Vehicle crewed for the turn keeps it around
    Given Alice controls "Pestilence", "Sky Skiff", "Llanowar Elves", "Swamp"
    When Alice crews "Sky Skiff" with "Llanowar Elves"
    And the stack resolves
    And Alice activates "Pestilence"
    And the stack resolves
    And the turn ends
    Then Alice has "Llanowar Elves" in graveyard
    And Alice controls "Pestilence"
