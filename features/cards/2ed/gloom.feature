Feature: Gloom

  @proves:gloom @ruling
  Scenario Outline: A white spell costs three more, paid as it is cast
    Given <owner> controls "Gloom"
    And Alice has "Savannah Lions" in hand
    And Alice controls 5 "Plains"
    When Alice casts "Savannah Lions"
    Then Alice controls 4 tapped "Plains", 1 untapped "Plains"
    And the stack is "Savannah Lions"

    Examples:
      | owner |
      | Alice |
      | Bob   |

  @proves:gloom @ruling
  Scenario: A white enchantment's activated ability costs three more
    Given Bob controls "Gloom"
    And Alice controls "Gray Ogre", "Holy Armor", 5 "Plains"
    And "Holy Armor" is attached to "Gray Ogre"
    When Alice activates "Holy Armor"
    And the stack resolves
    Then Alice controls 4 tapped "Plains", 1 untapped "Plains"
    And "Gray Ogre" is 2/5

  @proves:gloom
  Scenario: Other spells, other enchantments and white creatures' abilities cost the same
    Given Bob controls "Gloom"
    And Alice controls "Samite Healer", "Firebreathing"
    And "Firebreathing" is attached to "Samite Healer"
    And Alice has "Lightning Bolt" in hand
    And Alice has {R} in her mana pool
    Then Alice can cast "Lightning Bolt"
    And Alice can activate "Firebreathing"
    And Alice can activate "Samite Healer"

  @proves:gloom @ruling
  Scenario: A white enchantment's triggered payment costs the same
    Given it is Bob's end step
    And Bob controls "Gloom"
    And Alice controls "Conversion", 2 "Plains"
    And Alice will answer "may" with yes
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice controls "Conversion", 2 tapped "Plains"

  @proves:gloom @ruling
  Scenario: A cost reduction comes off the extra mana
    Given Alice controls "Gloom", "Planar Gate"
    And Alice has "Savannah Lions" in hand
    And Alice has {W}{W} in her mana pool
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice controls "Savannah Lions"
    And Alice has no mana in her mana pool

  @proves:gloom @cr:109.2
  Scenario: A white enchantment card's ability in a graveyard costs the same
    Given the card:
      """
      CARD Test Prayer
      COST W
      TYPE Enchantment
      ACTIVATED {W}, from: graveyard
        move this, hand
      END
      """
    And Bob controls "Gloom"
    And Alice has "Test Prayer" in graveyard
    And Alice controls "Plains"
    Then Alice can activate "Test Prayer"
