Feature: Exchanges, chosen words and further changes

  Background:
    Given the card:
      """
      CARD Test Kit
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        set-life player, 10
      ACTIVATED {0}
        exchange-life player
      ACTIVATED {0}
        choose-creature-type you, $type
        choose-color you, $color
        lasting until-end-of-your-next-turn
          affect creature & $type, add-colors($color)
      ACTIVATED {0}
        lasting until-your-next(end)
          affect artifact & creature, remove-types(creature)
          affect Giant, every-creature-type
      END
      CARD Test Font
      TYPE Land
      ACTIVATED {T}
        add-any-color you, 2, each
      END
      """
    And Alice controls "Test Kit"
    And Alice has 5 life

  @cr:119.5
  Scenario: Setting a life total is gaining or losing life
    Given Bob controls "Giant Cindermaw"
    When Alice activates ability 1 of "Test Kit"
    And the stack resolves
    Then Alice has 5 life
    And Bob has 10 life

  @cr:701.12c
  Scenario: Life totals are exchanged
    When Alice activates ability 2 of "Test Kit"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 5 life

  @cr:701.12 @cr:701.12a @cr:119.7
  Scenario: No part of an exchange happens if one player can't gain life
    Given Bob controls "Giant Cindermaw"
    When Alice activates ability 2 of "Test Kit"
    And the stack resolves
    Then Alice has 5 life
    And Bob has 20 life

  @cr:105.3 @cr:105.4 @cr:205.3e
  Scenario: A chosen color is added to creatures of a chosen type, through the next turn of the ability's controller
    Given Alice controls "Grizzly Bears", "Hill Giant"
    When Alice activates ability 3 of "Test Kit"
    And the stack resolves
    And Alice answers "type" with "Bear"
    And Alice answers "color" with blue
    And the game advances to Bob's upkeep
    And the game advances to Alice's end step
    Then "Grizzly Bears" is blue
    And "Grizzly Bears" is green
    And "Hill Giant" is not blue
    When the game advances to Bob's upkeep
    Then "Grizzly Bears" is not blue

  @cr:205.1a @cr:500.4
  Scenario: A card type goes with its subtypes, until a step begins
    Given Alice controls "Juggernaut", "Hill Giant"
    When Alice activates ability 4 of "Test Kit"
    And the stack resolves
    Then "Juggernaut" is not a creature
    And "Juggernaut" is not a Juggernaut
    And "Hill Giant" is a Goblin
    When the game advances to Alice's end step
    Then "Juggernaut" is a creature
    And "Hill Giant" is not a Goblin

  @cr:106.7
  Scenario: Lands that ask each other what they could produce go by the other lands
    Given Alice controls "Exotic Orchard", tapped "Forest"
    And Bob controls "Exotic Orchard"
    And Alice has "Llanowar Elves", "Savannah Lions" in hand
    Then Alice can cast "Llanowar Elves"
    And Alice cannot cast "Savannah Lions" because of cost

  Scenario: Mana in any combination of colors pays for two colors
    Given Alice controls "Test Font"
    And Alice has "White Knight" in hand
    Then Alice can cast "White Knight"
    When Alice taps "Test Font" for {U}{R}
    Then Alice has {U}{R} in her mana pool
