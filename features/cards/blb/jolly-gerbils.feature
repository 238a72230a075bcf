Feature: Jolly Gerbils

  @proves:jolly-gerbils
  Scenario: Only its controller's gift draws a card
    Given Alice controls "Jolly Gerbils", 3 "Mountain"
    And Alice has "Valley Rally" in hand
    And Bob controls "Grizzly Bears", 3 "Mountain"
    And Bob has "Valley Rally" in hand
    When Alice casts "Valley Rally" using gift targeting "Jolly Gerbils"
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 1 card in hand
    When Bob casts "Valley Rally" using gift targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand
