Feature: Yedora, Grave Gardener

  @proves:yedora-grave-gardener
  Scenario: Turned face up, it is a creature again, for good
    Given Alice controls "Yedora, Grave Gardener", "Woolly Loxodon", 3 "Swamp", 6 "Forest"
    And Alice has "Murder" in hand
    And Bob controls 2 "Island"
    And Bob has "Backslide" in hand
    When Alice casts "Murder" targeting "Woolly Loxodon"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Woolly Loxodon" is not a creature
    And Alice can turn "Woolly Loxodon" face up
    When Alice turns "Woolly Loxodon" face up
    Then "Woolly Loxodon" is a creature
    And "Woolly Loxodon" is not a land
    When Bob casts "Backslide" targeting "Woolly Loxodon"
    And the stack resolves
    Then "Woolly Loxodon" is face down
    And "Woolly Loxodon" is not a land

  @proves:yedora-grave-gardener
  Scenario: A card that couldn't return is no Forest when something else brings it back face down
    Given the card:
      """
      CARD Veiled Return
      COST 0
      TYPE Sorcery
      SPELL
        target $card, creature & card & in(graveyard, of: you)
        manifest you, $card
      END
      """
    And Alice controls "Yedora, Grave Gardener", "Grizzly Bears", "Grafdigger's Cage", 3 "Mountain"
    And Alice has "Shock", "Shatter", "Veiled Return" in hand
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Grizzly Bears" in graveyard
    When Alice casts "Shatter" targeting "Grafdigger's Cage"
    And the stack resolves
    And Alice casts "Veiled Return" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then "Grizzly Bears" is a creature
    And "Grizzly Bears" is not a land
