Feature: Sunspine Lynx

  @proves:sunspine-lynx
  Scenario: Fog prevents nothing
    Given Alice controls "Sunspine Lynx"
    And Bob controls "Forest"
    And Bob has "Fog" in hand
    When Alice attacks with "Sunspine Lynx"
    And Bob casts "Fog"
    And combat ends
    Then Bob has 15 life
