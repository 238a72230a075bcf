Feature: Ghoulish Impetus

  @answered @model-labelled @proves:ghoulish-impetus
  Scenario: After Alice casts Ghoulish Impetus and Bob casts Murder, Alice has 1 Grizzly Bears in graveyard by Alice's end step
    Given Alice controls "Grizzly Bears", 3 "Swamp"
    And Alice has "Ghoulish Impetus" in hand
    And Bob controls "Scathe Zombies", 3 "Swamp"
    And Bob has "Murder" in hand
    Then "Ghoulish Impetus" in hand has enchant
    And Alice cannot cast "Ghoulish Impetus" targeting Alice's "Swamp"
    When Alice casts "Ghoulish Impetus" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has deathtouch
    When Bob casts "Murder" targeting "Grizzly Bears"
    And the game advances to Alice's end step
    And the stack resolves
    Then "Scathe Zombies" is 3/3
    And Alice has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:ghoulish-impetus
  Scenario: Alice cannot decline to attack
    Given Alice controls "Grizzly Bears", "Ghoulish Impetus", "Gray Ogre", "Air Elemental", "Scathe Zombies"
    And "Ghoulish Impetus" is attached to "Grizzly Bears"
    Then Alice cannot decline to attack

  @answered @model-labelled @proves:ghoulish-impetus
  Scenario: After Alice casts Time Stop, Alice controls 1 Ghoulish Impetus by Bob's end step
    Given Alice controls "Craw Wurm", "Ghoulish Impetus", 3 "Swamp", 6 "Island"
    And Alice has "Murder", "Time Stop", "Memnite" in hand
    And "Ghoulish Impetus" is attached to "Craw Wurm"
    When Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Memnite"
    And the stack resolves
    And Alice casts "Time Stop"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls 1 "Ghoulish Impetus"

  @answered @model-labelled @proves:ghoulish-impetus
  Scenario: After Alice casts Ghoulish Impetus and Alice casts Murder, Ghoulish Impetus triggered 2 times by Alice's precombat main phase
    Given Alice controls 6 "Swamp"
    And Alice has "Ghoulish Impetus", "Murder" in hand
    And Bob controls "Servo Token of Servo Exhibition"
    When Alice casts "Ghoulish Impetus" targeting "Servo Token"
    And the stack resolves
    And Alice casts "Murder" targeting "Servo Token"
    And the game advances to Alice's precombat main phase
    Then "Ghoulish Impetus" triggered 2 times
