Feature: Convoke pays no cost but the spell's own

  @cr:702.51a
  Scenario Outline: Creatures can't pay for any mana ability, however many there are
    Given the card:
      """
      CARD Test Muster
      COST 1GG
      TYPE Instant
      KEYWORD convoke
      SPELL
        gain-life you, 3
      END
      """
    And Alice controls 6 "Wishcoin Crab", "Grizzly Bears", "<filter>"
    And Alice has "Test Muster" in hand
    Then Alice cannot cast "Test Muster" because of cost

    Examples:
      | filter          |
      | Urn of Godfire  |
      | Celestial Prism |
      | Prophetic Prism |

  @cr:702.51a
  Scenario: Lands pay for the mana ability while creatures pay for the spell
    Given the card:
      """
      CARD Test Muster
      COST 1GG
      TYPE Instant
      KEYWORD convoke
      SPELL
        gain-life you, 3
      END
      """
    And Alice controls "Wishcoin Crab", "Grizzly Bears", "Urn of Godfire", 2 "Island"
    And Alice has "Test Muster" in hand
    When Alice casts "Test Muster" paying with "Island", "Island", "Urn of Godfire", "Grizzly Bears", "Wishcoin Crab"
    And the stack resolves
    Then Alice has 23 life
    And Alice controls 2 tapped "Island", tapped "Grizzly Bears", tapped "Wishcoin Crab"

  @cr:702.51a
  Scenario: One land short, a creature can't make up the mana ability's cost
    Given the card:
      """
      CARD Test Muster
      COST 1GG
      TYPE Instant
      KEYWORD convoke
      SPELL
        gain-life you, 3
      END
      """
    And Alice controls 4 "Wishcoin Crab", "Grizzly Bears", "Urn of Godfire", "Island"
    And Alice has "Test Muster" in hand
    Then Alice cannot cast "Test Muster" because of cost

  @cr:702.51a
  Scenario: Creatures can't pay what the spell asks for as it resolves
    Given the card:
      """
      CARD Test Chorus
      COST 0
      TYPE Instant
      KEYWORD convoke
      SPELL
        may-pay you, {1}
          gain-life you, 3
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Chorus" in hand
    When Alice casts "Test Chorus"
    And the stack resolves
    Then Alice was never asked "may"
    And Alice has 20 life

  @cr:601.2g
  Scenario: A creature that is sacrificed for mana is not there to convoke
    Given the card:
      """
      CARD Test Muster
      COST 1GG
      TYPE Instant
      KEYWORD convoke
      SPELL
        gain-life you, 3
      END
      """
    And Alice controls 2 "Grizzly Bears", "Ashnod's Altar"
    And Alice has "Test Muster" in hand
    Then Alice cannot cast "Test Muster" because of cost
