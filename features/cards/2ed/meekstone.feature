@proves:meekstone
Feature: Meekstone

  Scenario: Creatures with power 3 or more stay tapped, on both sides
    Given Alice controls "Meekstone", tapped "Craw Wurm"
    And Bob controls tapped "Hill Giant", tapped "Grizzly Bears", tapped "Giant Spider", tapped "Forest"
    When the turn ends
    Then "Hill Giant" is tapped
    And "Grizzly Bears" is untapped
    And "Giant Spider" is untapped
    And "Forest" is untapped
    When the turn ends
    Then "Craw Wurm" is tapped

  Scenario: Effects can still untap them
    Given Alice controls "Meekstone", tapped "Hill Giant", 2 "Island"
    And Alice has "Dramatic Reversal" in hand
    When Alice casts "Dramatic Reversal"
    And the stack resolves
    Then "Hill Giant" is untapped

  Scenario: A Vehicle that isn't a creature untaps
    Given Alice controls "Meekstone"
    And Bob controls tapped "Sleek Schooner"
    When the turn ends
    Then "Sleek Schooner" is untapped
