Feature: Rafiq of the Many

  @proves:rafiq-of-the-many
  Scenario: A creature that joins the attack later spoils nothing
    Given the card:
      """
      CARD Test Ambush
      COST 0
      TYPE Instant
      SPELL
        create-token you, 1, token([creature, Soldier], power: 1, toughness: 1), tapped, attacking
      END
      """
    And Alice controls "Rafiq of the Many"
    And Alice has "Test Ambush" in hand
    When Alice attacks with "Rafiq of the Many"
    And Alice answers "order-triggers" with any order
    And Alice casts "Test Ambush"
    And the stack resolves
    Then "Rafiq of the Many" has double strike
    And Alice controls 2 attacking creatures
    And it is Alice's declare attackers step
