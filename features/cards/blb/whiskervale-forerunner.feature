Feature: Whiskervale Forerunner

  @proves:whiskervale-forerunner
  Scenario: A revealed card that can't reach the hand is not one of the rest
    Given the card:
      """
      CARD Stuck Pages
      COST 0
      TYPE Artifact
      STATIC
        cant moves(creature & card, from: library, to: hand)
      END
      """
    And Alice controls "Whiskervale Forerunner", "Seal of Strength", "Stuck Pages"
    And Alice has "Grizzly Bears" on top of her library
    When Alice activates "Seal of Strength" targeting "Whiskervale Forerunner"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with no
    Then Alice has "Grizzly Bears" on top of her library
