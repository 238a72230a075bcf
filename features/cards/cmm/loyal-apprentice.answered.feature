Feature: Loyal Apprentice

  @answered @model-labelled @proves:loyal-apprentice
  Scenario: Alice's Thopter Token does not have haste by Alice's beginning of combat
    Given it is a Commander game
    And Alice controls "Loyal Apprentice", "Jasmine Boreal"
    And "Jasmine Boreal" is Alice's commander
    Then "Loyal Apprentice" has haste
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice controls 1 "Thopter Token"
    And Alice's "Thopter Token" is 1/1
    And Alice can attack with "Thopter Token"
    And Bob controls no "Thopter Token"
    And Alice's "Thopter Token" is an artifact
    And Alice's "Thopter Token" has flying
    When the game advances to Alice's beginning of combat
    Then Alice controls 1 "Thopter Token"
    And Alice's "Thopter Token" does not have haste
    And Alice has priority

  @answered @model-labelled @proves:loyal-apprentice
  Scenario: Alice controls no Thopter Token by Bob's upkeep
    Given Alice controls "Loyal Apprentice"
    When the game advances to Alice's beginning of combat
    Then "Loyal Apprentice" triggered 0 times
    When the game advances to Bob's upkeep
    Then Alice controls no "Thopter Token"

  @answered @model-labelled @proves:loyal-apprentice
  Scenario: After Alice casts Utter End targeting Jasmine Boreal, Alice controls no Thopter Token
    Given it is a Commander game
    And Alice controls "Loyal Apprentice", "Jasmine Boreal", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And "Jasmine Boreal" is Alice's commander
    When the game advances to Alice's beginning of combat
    And Alice casts "Utter End" targeting "Jasmine Boreal"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And the top of the stack resolves
    Then Alice controls no "Thopter Token"
