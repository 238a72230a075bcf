Feature: Waterspout Warden

  @proves:waterspout-warden
  Scenario: Its own arrival gives it no flying
    Given Alice controls "Fervor", 3 "Island"
    And Alice has "Waterspout Warden" in hand
    When Alice casts "Waterspout Warden"
    And the stack resolves
    And Alice attacks with "Waterspout Warden"
    And combat ends
    Then "Waterspout Warden" does not have flying
