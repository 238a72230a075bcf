Feature: Teysa Karlov

  @proves:teysa-karlov
  Scenario: A creature's death triggers her controller's permanent twice, and an opponent's once
    Given Alice controls "Teysa Karlov", "Moonlit Wake", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Moonlit Wake", "Grizzly Bears"
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 21 life

  @proves:teysa-karlov
  Scenario: An artifact that goes to the graveyard triggers only once
    Given Alice controls "Teysa Karlov", "Ichor Wellspring", 2 "Mountain"
    And Alice has "Shatter" in hand
    When Alice casts "Shatter" targeting "Ichor Wellspring"
    And the stack resolves
    Then Alice has 1 card in hand

  @proves:teysa-karlov
  Scenario: An ability of a card in the graveyard triggers only once
    Given the card:
      """
      CARD Test Mourner
      COST 1
      TYPE Enchantment
      TRIGGERED dies(creature), from: graveyard
        gain-life you, 1
      END
      """
    And Alice controls "Teysa Karlov", "Mountain"
    And Alice has "Shock" in hand
    And Alice has "Test Mourner" in graveyard
    And Bob controls "Grizzly Bears"
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
