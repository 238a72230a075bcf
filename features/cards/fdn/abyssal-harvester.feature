Feature: Abyssal Harvester

  @proves:abyssal-harvester
  Scenario: It exiles its controller's other Nightmare tokens for good, and leaves an opponent's
    Given the card:
      """
      CARD Test Bad Dreams
      COST 0
      TYPE Instant
      SPELL
        create-token player, 1, token([Nightmare, creature], power: 1, toughness: 1)
      END
      """
    And Alice controls "Abyssal Harvester", "Moonlit Wake", "Mountain"
    And Alice has "Shock", "Test Bad Dreams" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Test Bad Dreams"
    And the stack resolves
    And Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates "Abyssal Harvester" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And Alice does not control "Nightmare Token"
    And Bob controls 1 "Nightmare Token"
    And Alice has 21 life
