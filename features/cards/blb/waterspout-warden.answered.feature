Feature: Waterspout Warden

  @answered @model-labelled @proves:waterspout-warden
  Scenario: After Alice attacks with Waterspout Warden, Waterspout Warden triggered 0 times
    Given Alice controls "Waterspout Warden", "Island"
    And Alice has "Bonesplitter" in hand
    When Alice casts "Bonesplitter"
    And Alice attacks with "Waterspout Warden"
    And combat ends
    Then "Waterspout Warden" does not have flying
    And "Waterspout Warden" triggered 0 times

  @answered @model-labelled @proves:waterspout-warden
  Scenario: After Alice attacks with Waterspout Warden, Hill Giant, Waterspout Warden does not have flying by Alice's beginning of combat
    Given Alice controls "Waterspout Warden", "Hill Giant", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And Alice attacks with "Waterspout Warden", "Hill Giant"
    And the stack resolves
    Then "Waterspout Warden" has flying
    When the game advances to Alice's beginning of combat
    Then "Waterspout Warden" does not have flying

  @answered @model-labelled @proves:waterspout-warden
  Scenario: After Alice attacks with Waterspout Warden, Ancient Brontodon, Isamaru, Hound of Konda, Waterspout Warden does not have flying
    Given Alice controls "Waterspout Warden", "Ancient Brontodon", "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    And Bob controls 2 "Plains"
    And Bob has "Raise the Alarm" in hand
    When Alice casts "Isamaru, Hound of Konda"
    And the game advances to Alice's beginning of combat
    And the game advances to Alice's beginning of combat
    And Bob casts "Raise the Alarm"
    And Alice attacks with "Waterspout Warden", "Ancient Brontodon", "Isamaru, Hound of Konda"
    And combat ends
    Then "Waterspout Warden" does not have flying
