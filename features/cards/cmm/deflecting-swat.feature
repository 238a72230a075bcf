Feature: Deflecting Swat

  @proves:deflecting-swat
  Scenario: It can be turned on an ability of its own
    Given the card:
      """
      CARD Test Squall
      TYPE Enchantment
      STATIC
        affect spell & controlled-by(you), gain(storm)
      END
      """
    And Alice controls "Test Squall", 3 "Mountain"
    And Alice has "Deflecting Swat" in hand
    And Bob controls "Mountain", 2 "Island"
    And Bob has "Shock", "Redirect" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Deflecting Swat" targeting "Shock"
    And Bob casts "Redirect" targeting "Deflecting Swat"
    And the top of the stack resolves
    And Bob answers "may" with yes
    Then Bob can answer "target" with "Deflecting Swat"
