Feature: Deathlace and Chaoslace

  @proves:<card>
  Scenario Outline: A permanent loses its own color for the new one, for good
    Given Alice has "<card>" in hand
    And Alice controls "Badlands"
    And Bob controls "Grizzly Bears", "Craw Wurm"
    And Bob has "Fog" in graveyard
    Then Alice can cast "<card>" targeting "Badlands"
    And Alice cannot cast "<card>" targeting "Fog" in graveyard because of target
    When Alice casts "<card>" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then "Grizzly Bears" is <color>
    And "Grizzly Bears" is not green
    And "Craw Wurm" is not <color>

    Examples:
      | card      | color |
      | Deathlace | black |
      | Chaoslace | red   |

  @proves:<card> @cr:400.7a
  Scenario Outline: A recolored creature spell keeps its color on the battlefield
    Given Alice has "<card>", "Grizzly Bears" in hand
    And Alice controls "Badlands"
    And Alice has {G}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And Alice casts "<card>" targeting "Grizzly Bears"
    And the top of the stack resolves
    Then "Grizzly Bears" is <color>
    When the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" is <color>

    Examples:
      | card      | color |
      | Deathlace | black |
      | Chaoslace | red   |
