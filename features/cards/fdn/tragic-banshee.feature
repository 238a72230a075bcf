Feature: Tragic Banshee

  @proves:tragic-banshee
  Scenario: After a death it takes 13 off, for the turn
    Given Alice controls "Mountain", 5 "Swamp"
    And Alice has "Shock", "Tragic Banshee" in hand
    And Bob controls "Grizzly Bears", "Ancient Brontodon"
    And "Ancient Brontodon" has 6 +1/+1 counters
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Tragic Banshee"
    And the stack resolves
    Then "Ancient Brontodon" is 2/2
    When the turn ends
    Then "Ancient Brontodon" is 15/15
