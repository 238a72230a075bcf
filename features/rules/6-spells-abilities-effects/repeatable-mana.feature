@cr:601.2g
Feature: Mana abilities that can be used again pay for one another

  Background:
    Given the card:
      """
      CARD Test Well
      TYPE Artifact
      ACTIVATED life(1)
        add-mana you, {C}
      END
      CARD Test Pump
      TYPE Artifact
      ACTIVATED {G}
        add-any-color you, 2, only-for: permanent
      END
      CARD Test Engine
      TYPE Artifact
      ACTIVATED {2}
        add-any-color you, 3
      END
      CARD Test Wish
      COST WWW
      TYPE Sorcery
      SPELL
        gain-life you, 10
      END
      CARD Test Plea
      COST X
      TYPE Sorcery
      KEYWORD assist
      SPELL
        gain-life you, x
      END
      """

  Scenario Outline: Life pays for a filter as often as the spell needs it
    Given Alice controls "Test Well", "Prismite"
    And Alice has <life> life
    And Alice has "Test Wish" in hand
    Then Alice <may>

    Examples:
      | life | may                                     |
      | 6    | can cast "Test Wish"                    |
      | 5    | cannot cast "Test Wish" because of cost |

  Scenario: Endless mana that is not for spells casts nothing
    Given Alice controls 2 "Forest", "Plains", 2 "Test Pump"
    And Alice has "Test Wish" in hand
    Then Alice cannot cast "Test Wish" because of cost

  Scenario: Endless mana that is not for spells pays for a filter whose mana is
    Given Alice controls "Forest", "Test Pump", "Prismite"
    And Alice has "Test Wish" in hand
    Then Alice can cast "Test Wish"

  Scenario: Endless mana that is not for spells adds nothing to X, for either player
    Given Alice controls 3 "Forest", 2 "Test Pump"
    And Bob controls 2 "Forest", 2 "Test Pump"
    And Alice has "Test Plea" in hand
    Then Alice can cast "Test Plea" with X=5
    And Alice cannot cast "Test Plea" with X=6 because of cost

  Scenario Outline: An ability that makes more than it costs must still be paid for once
    Given Alice controls <lands> "Forest", "Test Engine", "Orochi Leafcaller"
    And Alice has "Test Wish" in hand
    Then Alice <may>

    Examples:
      | lands | may                                     |
      | 2     | can cast "Test Wish"                    |
      | 1     | cannot cast "Test Wish" because of cost |
