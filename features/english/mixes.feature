Feature: Mana that is mixed, that is confined, or that does more

  Scenario: A mana ability adds any combination, and a payment is planned with it
    Given the card:
      """
      CARD Test Druid
      COST 0
      TYPE Creature
      PT 3/3
      ORACLE {T}: Add X mana in any combination of colors, where X is the greatest power among creatures you control.
      END
      """
    And the card:
      """
      CARD Test Charm
      COST WUB
      TYPE Instant
      ORACLE You gain 3 life.
      END
      """
    And Alice controls "Test Druid"
    And Alice has "Test Charm" in hand
    When Alice casts "Test Charm" paying with "Test Druid"
    And the stack resolves
    Then Alice has 23 life

  Scenario: Of much mana, the part that no way lists is picked color by color
    Given the card:
      """
      CARD Test Druid
      COST 0
      TYPE Creature
      PT 8/8
      ORACLE {T}: Add X mana in any combination of colors, where X is the greatest power among creatures you control.
      END
      """
    And the card:
      """
      CARD Test Charm
      COST 2WUBRG
      TYPE Instant
      ORACLE You gain 3 life.
      END
      """
    And Alice controls "Test Druid"
    And Alice has "Test Charm" in hand
    And Alice will answer "number" with 0
    And Alice will answer "number" with 3
    When Alice casts "Test Charm" paying with "Test Druid"
    And the stack resolves
    Then Alice has 23 life
    And Alice has {U} in her mana pool

  Scenario: Stored counters become a mix of two colors
    Given the card:
      """
      CARD Test Reef
      TYPE Land
      ORACLE Remove X storage counters from this land: Add X mana in any combination of {U} and/or {B}.
      END
      """
    And Alice controls "Test Reef"
    And "Test Reef" has 4 storage counters
    When Alice taps "Test Reef" for {U}{B}{B}
    Then Alice has {U}{B}{B} in her mana pool
    And "Test Reef" has 1 storage counter

  Scenario: A condition decides which mana is added
    Given the card:
      """
      CARD Test River
      TYPE Land
      ORACLE {T}: Add {U}. If you played a land this turn, add {B} instead.
      END
      """
    And Alice controls "Test River"
    And Alice has "Forest", "Dark Ritual" in hand
    Then Alice cannot cast "Dark Ritual" because of cost
    When Alice plays "Forest"
    Then Alice can cast "Dark Ritual"

  Scenario: Mana for a chosen player pays only if that is you
    Given the card:
      """
      CARD Test Lamp
      COST 0
      TYPE Artifact
      ORACLE {T}: Choose a player. That player adds one mana of any color they choose.
      END
      """
    And Alice controls "Test Lamp"
    And Alice has "Dark Ritual" in hand
    And Bob will answer "color" with red
    Then Alice can cast "Dark Ritual"
    When Alice activates ability 2 of "Test Lamp"
    Then Bob has {R} in his mana pool
    And Alice has no mana in her mana pool

  Scenario: Only one color pays for the X of an ability
    Given the card:
      """
      CARD Test Rats
      COST 0
      TYPE Creature
      PT 3/3
      ORACLE {X}: You gain X life. Spend only black mana on X.
      END
      """
    And Alice controls "Test Rats", "Swamp", "Forest"
    Then Alice cannot activate "Test Rats" with X=2 because of cost
    And Alice can activate "Test Rats" with X=1

  Scenario: Only the chosen color pays for an ability
    Given the card:
      """
      CARD Test Throne
      COST 0
      TYPE Artifact
      ORACLE As this artifact enters, choose a color.
      ORACLE {2}: Draw a card. Spend only mana of the chosen color to activate this ability.
      END
      """
    And Alice controls "Swamp", 2 "Forest"
    And Alice has "Test Throne", "Swamp" in hand
    And Alice will answer "color" with black
    When Alice casts "Test Throne"
    And the stack resolves
    Then Alice cannot activate "Test Throne" because of cost
    When Alice plays "Swamp"
    Then Alice can activate "Test Throne"
