Feature: Ashling the Pilgrim

  @proves:ashling-the-pilgrim
  Scenario: The fourth time only adds a counter
    Given Alice controls "Ashling the Pilgrim", "Darksteel Plate", 8 "Mountain"
    And "Darksteel Plate" is attached to "Ashling the Pilgrim"
    When Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And the stack resolves
    Then Bob has 17 life
    And "Ashling the Pilgrim" has 1 +1/+1 counter
