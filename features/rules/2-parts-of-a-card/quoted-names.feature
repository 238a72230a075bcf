Feature: A name with quotes in it

  Scenario: It can be placed, cast, targeted and checked
    Given the card:
      """
      CARD Odo, "Tin Whistle"
      COST 0
      TYPE Creature
      PT 1/1
      END
      """
    And Alice controls "Forest"
    And Alice has "Odo, \"Tin Whistle\"", "Giant Growth" in hand  # and a comment
    When Alice casts "Odo, \"Tin Whistle\""
    And the stack resolves
    And Alice casts "Giant Growth" targeting "odo, \"tin whistle\""
    And the stack resolves
    Then "Odo, \"Tin Whistle\"" is 4/4
    And the position is:
      """
      players:
        Alice:
          battlefield: [Forest, 'Odo, "Tin Whistle"']
      """
