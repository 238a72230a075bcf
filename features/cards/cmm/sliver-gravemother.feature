Feature: Sliver Gravemother

  @proves:sliver-gravemother
  Scenario: Its encore makes a copy for each opponent, and all of them stay
    Given the players are Alice, Bob and Carol
    And Alice has "Sliver Gravemother" in her graveyard
    And Alice controls 5 "Swamp"
    Then Alice can use encore of "Sliver Gravemother"
    When Alice uses encore of "Sliver Gravemother"
    And the stack resolves
    Then Alice has priority
    And Alice controls 2 "Sliver Gravemother"
    And Alice controls 5 tapped "Swamp"

  @proves:sliver-gravemother
  Scenario: Its controller's Sliver creature cards have encore for their mana value
    Given Alice controls "Sliver Gravemother", 3 "Swamp"
    And Alice has "Muscle Sliver", "Grizzly Bears", "Crib Swap" in her graveyard
    And Alice has "Metallic Sliver" in hand
    And Bob has "Winged Sliver" in his graveyard
    Then "Grizzly Bears" in graveyard does not have encore
    And "Crib Swap" in graveyard does not have encore
    And "Winged Sliver" in graveyard does not have encore
    And "Metallic Sliver" in hand does not have encore
    And Alice can use encore of "Muscle Sliver"
    When Alice uses encore of "Muscle Sliver"
    And the stack resolves
    Then Alice controls "Muscle Sliver"
    And Alice controls 2 tapped "Swamp"

  @proves:sliver-gravemother
  Scenario Outline: The legend rule still applies to other legends, and to an opponent's Slivers
    Given it is <player>'s precombat main phase
    And Alice controls "Sliver Gravemother"
    And <player> controls tapped "<legend>"
    And <player> has "<legend>" in hand
    And <player> has {W}{U}{B}{R}{G} in their mana pool
    When <player> casts "<legend>"
    And the stack resolves
    Then <player> is asked "choose"

    Examples:
      | player | legend                  |
      | Alice  | Isamaru, Hound of Konda |
      | Bob    | Sliver Queen            |
