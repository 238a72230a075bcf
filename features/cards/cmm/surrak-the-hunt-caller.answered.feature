Feature: Surrak, the Hunt Caller

  @answered @model-labelled @proves:surrak-the-hunt-caller
  Scenario: After Alice casts Surrak, the Hunt Caller, Scathe Zombies does not have haste by Bob's precombat main phase
    Given Alice controls 4 "Forest", "Grizzly Bears", "Scathe Zombies"
    And Alice has "Surrak, the Hunt Caller" in hand
    When Alice casts "Surrak, the Hunt Caller"
    And the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" has haste
    When the game advances to Bob's precombat main phase
    Then "Scathe Zombies" does not have haste

  @answered @model-labelled @proves:surrak-the-hunt-caller
  Scenario: Bob can decline to attack by Bob's upkeep
    Given Alice controls "Surrak, the Hunt Caller", "Pearled Unicorn", "Ancient Brontodon"
    And Bob controls "Dryad Arbor"
    When the game advances to Alice's beginning of combat
    Then Alice cannot answer "target" with "Dryad Arbor"
    When Alice answers "target" with "Pearled Unicorn"
    And the game advances to Bob's upkeep
    Then Bob can decline to attack

  @answered @model-labelled @proves:surrak-the-hunt-caller
  Scenario: Alice is asked target by Alice's beginning of combat
    Given Alice controls "Surrak, the Hunt Caller", "Hill Giant"
    When the game advances to Alice's beginning of combat
    Then Alice is asked "target"

  @answered @model-labelled @proves:surrak-the-hunt-caller
  Scenario: After Alice casts Surrak, the Hunt Caller and Alice casts Battlegrowth, Surrak, the Hunt Caller does not have haste
    Given Alice controls 5 "Forest"
    And Alice has "Surrak, the Hunt Caller", "Battlegrowth" in hand
    And Bob controls "Savannah Lions", "Hill Giant"
    When Alice casts "Surrak, the Hunt Caller"
    And the game advances to Alice's beginning of combat
    And Alice casts "Battlegrowth" targeting "Savannah Lions"
    And the stack resolves
    Then "Surrak, the Hunt Caller" does not have haste

  @answered @model-labelled @proves:surrak-the-hunt-caller
  Scenario: After Alice casts Surrak, the Hunt Caller, Alice can decline to attack
    Given Alice controls 4 "Forest", "Gray Ogre"
    And Alice has "Surrak, the Hunt Caller" in hand
    When Alice casts "Surrak, the Hunt Caller"
    And the stack resolves
    Then Alice can decline to attack

  @answered @model-labelled @proves:surrak-the-hunt-caller
  Scenario: After Alice casts Boomerang targeting Hill Giant, Surrak, the Hunt Caller does not have haste
    Given Alice controls "Surrak, the Hunt Caller", "Hill Giant", 2 "Island"
    And Alice has "Boomerang" in hand
    When the game advances to Alice's beginning of combat
    And Alice answers "target" with "Surrak, the Hunt Caller"
    And Alice casts "Boomerang" targeting "Hill Giant"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Surrak, the Hunt Caller" does not have haste
