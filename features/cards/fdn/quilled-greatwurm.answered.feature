Feature: Quilled Greatwurm

  @answered @model-labelled @proves:quilled-greatwurm
  Scenario: After Alice attacks with Hill Giant, Savannah Lions, Quilled Greatwurm, Prodigal Sorcerer, Hill Giant, Quilled Greatwurm is 14/14
    Given Alice controls "Quilled Greatwurm", 2 "Hill Giant", "Savannah Lions", "Prodigal Sorcerer"
    Then "Quilled Greatwurm" has trample
    When Alice activates "Prodigal Sorcerer" targeting Alice
    And the game advances to Alice's upkeep
    Then "Prodigal Sorcerer" is 1/1
    When Alice attacks with "Hill Giant", "Savannah Lions", "Quilled Greatwurm", "Prodigal Sorcerer", "Hill Giant"
    And combat ends
    Then "Quilled Greatwurm" is 14/14

  @answered @model-labelled @proves:quilled-greatwurm
  Scenario: After Alice casts Quilled Greatwurm in graveyard using its alternative cost, Hill Giant is 3/3
    Given Alice controls 6 "Forest", "Hill Giant"
    And Alice has "Quilled Greatwurm" in graveyard
    And "Hill Giant" has 6 +1/+1 counters
    Then Alice can cast "Quilled Greatwurm" in graveyard using its alternative cost
    When Alice casts "Quilled Greatwurm" in graveyard using its alternative cost
    Then "Hill Giant" is 3/3
    And Alice has priority

  @answered @model-labelled @proves:quilled-greatwurm
  Scenario: After Alice casts Quilled Greatwurm and Alice blocks Dryad Arbor with Grizzly Bears, Grizzly Bears is 2/2
    Given Alice controls 6 "Forest", "Grizzly Bears"
    And Alice has "Quilled Greatwurm" in hand
    And Bob controls "Dryad Arbor", "Savannah Lions"
    When Alice casts "Quilled Greatwurm"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Dryad Arbor", "Savannah Lions"
    And Alice blocks "Dryad Arbor" with "Grizzly Bears"
    And combat ends
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:quilled-greatwurm
  Scenario: After Alice attacks with Savannah Lions, Grizzly Bears, Quilled Greatwurm and Bob blocks Savannah Lions with Hill Giant, Air Elemental, Hill Giant is 3/3
    Given it is Bob's precombat main phase
    And Alice controls "Quilled Greatwurm", "Grizzly Bears", "Savannah Lions"
    And Bob controls "Hill Giant", "Plains", "Mountain", 3 "Island"
    And Bob has "Air Elemental" in hand
    When Bob casts "Air Elemental"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Savannah Lions", "Grizzly Bears", "Quilled Greatwurm"
    And Bob blocks "Savannah Lions" with "Hill Giant", "Air Elemental"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Hill Giant"
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:quilled-greatwurm
  Scenario: Alice cannot cast Quilled Greatwurm in graveyard using its alternative cost
    Given Alice controls 5 "Forest", "Firdoch Core"
    And Alice has "Quilled Greatwurm" in graveyard
    And "Firdoch Core" has 7 +1/+1 counters
    Then Alice cannot cast "Quilled Greatwurm" in graveyard using its alternative cost

  @answered @model-labelled @proves:quilled-greatwurm
  Scenario: Bob cannot cast Alice's Quilled Greatwurm in graveyard using its alternative cost
    Given it is Bob's precombat main phase
    And Alice has "Quilled Greatwurm" in graveyard
    And Bob controls "Ancient Brontodon", "Soldier Token of Raise the Alarm", 4 "Plains", 2 "Forest"
    And "Ancient Brontodon" has 5 charge counters
    And "Soldier Token" has 2 charge counters
    Then Bob cannot cast Alice's "Quilled Greatwurm" in graveyard using its alternative cost
