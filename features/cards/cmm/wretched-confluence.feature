Feature: Wretched Confluence

  @proves:wretched-confluence
  Scenario: Its third mode returns only a creature card
    Given Alice controls 5 "Swamp"
    And Alice has "Wretched Confluence" in hand
    And Alice has "Shock", "Hill Giant", "Grizzly Bears" in graveyard
    When Alice casts "Wretched Confluence"
    And Alice answers "mode" with 3, 3, 3
    Then Alice is asked "target" with options "Hill Giant", "Grizzly Bears"
