Feature: A mana cost that is borrowed keeps its Phyrexian symbols

  @cr:107.4f
  Scenario Outline: It is paid as an ability resolves, <way>
    Given it is Bob's end step
    And Alice controls "Spined Thopter", 3 "Island"
    And Bob controls "Disruption Aura"
    And "Disruption Aura" is attached to "Spined Thopter"
    And Alice will answer "may" with yes
    And Alice will answer "optional-cost" with <by life>
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has <life> life
    And Alice controls "Spined Thopter", <lands> tapped "Island"

    Examples:
      | way       | by life | life | lands |
      | with mana | 0       | 20   | 3     |
      | with life | 1       | 18   | 2     |

  @cr:107.4f
  Scenario: A granted scavenge is paid with life
    Given Alice controls "Varolz, the Scar-Striped", 2 "Swamp"
    And Alice has "Spined Thopter" in graveyard
    When Alice uses scavenge of "Spined Thopter" targeting "Varolz, the Scar-Striped" paying with 2 life
    And the stack resolves
    Then Alice has 18 life
    And "Varolz, the Scar-Striped" is 4/4
