@proves:wanderlust
Feature: Wanderlust

  Scenario: It hurts the creature's controller in that player's upkeep only
    Given Alice controls 3 "Forest", "Hill Giant"
    And Alice has "Wanderlust" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Wanderlust" targeting "Forest" because of target
    And Alice can cast "Wanderlust" targeting "Hill Giant"
    When Alice casts "Wanderlust" targeting "Grizzly Bears"
    And the turn ends
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life
    When the turn ends
    Then the stack is empty
    And Bob has 19 life

  Scenario: On its controller's own creature it hurts her
    Given it is Bob's end
    And Alice controls "Grizzly Bears", "Wanderlust"
    And "Wanderlust" is attached to "Grizzly Bears"
    When the turn ends
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life

  @proves:wanderlust
  Scenario: The Aura is the source, and its host's controller is hit, not the owner
    Given Alice controls "Wanderlust", "Plains"
    And Alice has "Ethereal Haze" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    And "Wanderlust" is attached to "Grizzly Bears"
    When the game advances to Bob's upkeep
    Then the stack is "Wanderlust"
    When Alice casts "Ethereal Haze"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @proves:wanderlust
  Scenario: Wanderlust hits the player whose upkeep it is, even if its host changes hands in response
    Given Alice controls "Wanderlust", 5 "Mountain"
    And Alice has "Act of Aggression" in hand
    And Bob controls "Grizzly Bears"
    And "Wanderlust" is attached to "Grizzly Bears"
    When the game advances to Bob's upkeep
    And Alice casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life
