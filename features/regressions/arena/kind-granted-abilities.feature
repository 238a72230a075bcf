Feature: A granted ability ends with its duration and leaves nothing behind

  @cr:514.2
  Scenario: An activated ability granted again in a later turn has its plain cost
    Given the card:
      """
      CARD Test Lesson
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        lasting this-turn
          affect $creature
            gain
              activated {1}
                gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears", 3 "Forest"
    And Alice has 2 "Test Lesson" in hand
    When Alice casts "Test Lesson" targeting "Grizzly Bears"
    And the turn ends
    Then Alice cannot activate "Grizzly Bears"
    When Alice casts "Test Lesson" targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
    And Alice controls 1 tapped "Forest"

  @cr:514.2
  Scenario: Ward granted again in a later turn triggers once
    Given the card:
      """
      CARD Test Shield
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        lasting this-turn
          affect $creature, gain(ward({1}))
      END
      """
    And Alice controls "Wishcoin Crab"
    And Alice has 2 "Test Shield" in hand
    And Bob controls 3 "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Test Shield" targeting "Wishcoin Crab"
    And the turn ends
    And Alice casts "Test Shield" targeting "Wishcoin Crab"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Wishcoin Crab"
    And the stack resolves
    And Bob answers "may" with yes
    Then "Wishcoin Crab" triggered 1 time
    And "Wishcoin Crab" has 3 damage
    And Bob controls 2 tapped "Mountain"

  @cr:113.2c
  Scenario Outline: Two grants in one turn are two abilities, each with its own cost
    Given the card:
      """
      CARD Test Shroud
      COST 0
      TYPE Instant
      SPELL
        target $card, creature & in(graveyard)
        lasting this-turn
          affect $card, gain(embalm({1}))
      END
      """
    And Alice controls "Cursecloth Wrappings", 5 "Mountain"
    And Alice has "Hill Giant" in graveyard
    And Alice has "Test Shroud" in hand
    When Alice activates "Cursecloth Wrappings" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Test Shroud" targeting "Hill Giant"
    And the stack resolves
    And Alice activates ability <number> of "Hill Giant"
    And the stack resolves
    Then Alice controls 1 "Hill Giant", <cost> tapped "Mountain"

    Examples:
      | number | cost |
      | 1      | 4    |
      | 2      | 1    |

  @cr:400.7
  Scenario: A card that leaves the graveyard and comes back has lost the grant
    Given the card:
      """
      CARD Test Shroud
      COST 0
      TYPE Instant
      SPELL
        target $card, creature & in(graveyard)
        lasting this-turn
          affect $card, gain(embalm({1}))
      END
      """
    And Alice controls 2 "Forest", 5 "Swamp", 2 "Plains"
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Test Shroud", "Zombify", "Vindicate" in hand
    When Alice casts "Test Shroud" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice can activate "Grizzly Bears"
    When Alice casts "Zombify" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice cannot activate "Grizzly Bears" in graveyard
