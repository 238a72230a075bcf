Feature: Semester's End

  Background:
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Semester's End" in hand

  @proves:semesters-end
  Scenario: Creatures and planeswalkers come back at the end step, each with its kind of counter
    Given Alice controls "Grizzly Bears", "Saheeli Rai", "Gray Ogre", "Sol Ring"
    And Bob controls "Hill Giant", "Nissa, Vital Force"
    Then Alice cannot cast "Semester's End" targeting "Hill Giant" because of target
    And Alice cannot cast "Semester's End" targeting "Nissa, Vital Force" because of target
    And Alice cannot cast "Semester's End" targeting "Sol Ring" because of target
    And Alice can cast "Semester's End" targeting "Grizzly Bears", "Saheeli Rai"
    When Alice casts "Semester's End" targeting "Grizzly Bears", "Saheeli Rai"
    And the game advances to Alice's end step
    Then Alice has "Grizzly Bears", "Saheeli Rai" in exile
    And the stack has 1 object
    When the top of the stack resolves
    Then the stack is empty
    And "Grizzly Bears" is 3/3
    And "Grizzly Bears" has no loyalty counters
    And "Saheeli Rai" has 4 loyalty
    And "Saheeli Rai" has no +1/+1 counters
    And "Gray Ogre" is 2/2
    When the game advances to Bob's end step
    Then the stack is empty

  @proves:semesters-end
  Scenario: Cast in an end step, it waits for the next, and the owner gets the creature
    Given it is Bob's end step
    And Alice controls "Hill Giant"
    And "Hill Giant" is owned by Carol
    When Alice casts "Semester's End" targeting "Hill Giant"
    And the game advances to Carol's postcombat main phase
    Then Carol has "Hill Giant" in exile
    When the turn ends
    Then Carol controls "Hill Giant"
    And "Hill Giant" is 4/4

  @proves:semesters-end
  Scenario: What returns as neither gets no counter
    Given Alice controls "Mutavault", "Forest"
    When Alice activates ability 2 of "Mutavault" paying with "Forest"
    And the stack resolves
    And Alice casts "Semester's End" targeting "Mutavault"
    And the turn ends
    Then "Mutavault" has no counters

  @proves:semesters-end
  Scenario: It is judged as it enters, and the counter is one that it enters with
    Given Alice controls "Hardened Scales", "March of the Machines", "Howling Mine"
    When Alice casts "Semester's End" targeting "Howling Mine"
    And the turn ends
    Then "Howling Mine" has 2 +1/+1 counters

  @proves:semesters-end
  Scenario: A card that couldn't return gets no counter when something else brings it back
    Given the card:
      """
      CARD Gate
      COST 0
      TYPE Artifact
      STATIC
        cant moves(creature, to: battlefield)
      ACTIVATED sacrifice(this)
        move in(exile), battlefield
      END
      """
    And Alice controls "Gate", "Gray Ogre"
    When Alice casts "Semester's End" targeting "Gray Ogre"
    And the turn ends
    Then Alice has "Gray Ogre" in exile
    When Alice activates "Gate"
    And the stack resolves
    Then "Gray Ogre" is 2/2
