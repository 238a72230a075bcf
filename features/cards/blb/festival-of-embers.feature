Feature: Festival of Embers

  @proves:festival-of-embers
  Scenario: A copy of a spell is neither a card nor a token, and is not exiled
    Given the card:
      """
      CARD Exile Watcher
      COST 0
      TYPE Artifact
      TRIGGERED moves(!card, from: stack, to: exile)
        gain-life you, 1
      END
      """
    And Alice controls "Festival of Embers", "Exile Watcher", "Mountain", 2 "Island"
    And Alice has "Shock", "Twincast" in hand
    When Alice casts "Shock" targeting Bob
    And Alice casts "Twincast" targeting "Shock"
    And the stack resolves
    And Alice answers "may" with no
    Then Bob has 16 life
    And "Exile Watcher" triggered 0 times

  @proves:festival-of-embers
  Scenario: Only its controller's tokens are kept from dying
    Given Alice controls "Festival of Embers", "Moonlit Wake", "Goblin Token of Dragon Fodder", 2 "Seal of Fire"
    And Bob controls "Saproling Token of Sprout"
    When Alice activates "Seal of Fire" targeting "Goblin Token"
    And the stack resolves
    Then Alice has 20 life
    When Alice activates "Seal of Fire" targeting "Saproling Token"
    And the stack resolves
    Then Alice has 21 life

  @proves:festival-of-embers
  Scenario: The land face of a sorcery can't be played from the graveyard
    Given Alice controls "Festival of Embers"
    And Alice has "Bala Ged Recovery" in graveyard
    Then Alice cannot play "Bala Ged Sanctuary" in graveyard
