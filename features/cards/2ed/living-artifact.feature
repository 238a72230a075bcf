@proves:living-artifact
Feature: Living Artifact

  @ruling
  Scenario: On anyone's artifact it counts the damage dealt to its own controller
    Given Alice controls "Forest", 2 "Mountain"
    And Alice has "Living Artifact", 2 "Lightning Bolt" in hand
    And Bob controls "Sol Ring"
    Then Alice cannot cast "Living Artifact" targeting "Forest" because of target
    When Alice casts "Living Artifact" targeting "Sol Ring"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then "Living Artifact" has no vitality counters
    When Alice casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then "Living Artifact" has 3 vitality counters
    And "Sol Ring" has no vitality counters

  Scenario: Combat damage counts
    Given Alice controls "Grizzly Bears"
    And Bob controls "Sol Ring", "Living Artifact"
    And "Living Artifact" is attached to "Sol Ring"
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then "Living Artifact" has 2 vitality counters

  Scenario: In its controller's upkeep one counter buys 1 life
    Given it is Bob's end
    And Alice controls "Sol Ring", "Living Artifact"
    And "Living Artifact" is attached to "Sol Ring"
    And "Living Artifact" has 3 vitality counters
    When the turn ends
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 21 life
    And Bob has 20 life
    And "Living Artifact" has 2 vitality counters
    When the turn ends
    Then the stack is empty
    When the turn ends
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 21 life
    And "Living Artifact" has 2 vitality counters

  Scenario: With no counter there is no life
    Given it is Bob's end
    And Alice controls "Sol Ring", "Living Artifact"
    And "Living Artifact" is attached to "Sol Ring"
    When the turn ends
    And the stack resolves
    Then Alice has 20 life

  @ruling
  Scenario: Loss of life is not damage
    Given Alice controls "Sol Ring", "Living Artifact", 4 "Swamp"
    And "Living Artifact" is attached to "Sol Ring"
    And Alice has "Crushing Disappointment" in hand
    When Alice casts "Crushing Disappointment"
    And the stack resolves
    Then Alice has 18 life
    And "Living Artifact" has no vitality counters
