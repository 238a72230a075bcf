Feature: Make a Stand

  @answered @model-labelled @proves:make-a-stand
  Scenario: After Alice casts Make a Stand, Hill Giant is 3/3 by Bob's precombat main phase
    Given Alice controls 3 "Plains", "Hill Giant"
    And Alice has "Make a Stand" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Make a Stand"
    And the stack resolves
    Then "Hill Giant" is 4/3
    And "Plains" does not have indestructible
    And "Scathe Zombies" is 2/2
    And "Hill Giant" has indestructible
    When the game advances to Bob's precombat main phase
    Then "Hill Giant" is 3/3
