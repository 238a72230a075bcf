Feature: Sarkhan the Masterless

  @answered @model-labelled @proves:sarkhan-the-masterless
  Scenario: After Alice activates ability 2 of Sarkhan the Masterless, Alice's Dragon Token has flying
    Given it is Bob's precombat main phase
    And Alice controls "Sarkhan the Masterless", "Dragon Moose", "Firdoch Core"
    And Bob controls "Firdoch Core", "Ancient Brontodon", "Grizzly Bears"
    Then Alice cannot activate ability 1 of "Sarkhan the Masterless"
    When Bob attacks with "Grizzly Bears", "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" has 2 damage
    When the game advances to Alice's precombat main phase
    Then Alice can activate ability 1 of "Sarkhan the Masterless"
    When Alice activates ability 2 of "Sarkhan the Masterless"
    And the stack resolves
    Then Alice controls 1 "Dragon Token"
    And Alice's "Dragon Token" is 4/4
    And "Sarkhan the Masterless" has 2 loyalty counters
    And Alice's "Dragon Token" is red
    And Bob controls no "Dragon Token"
    And Alice's "Dragon Token" has flying

  @answered @model-labelled @proves:sarkhan-the-masterless
  Scenario: After Alice activates ability 1 of Sarkhan the Masterless and Alice attacks Bob's Jace Beleren with Scathe Zombies, Sarkhan the Masterless triggered 0 times
    Given Alice controls "Sarkhan the Masterless", "Jace Beleren", "Scathe Zombies"
    And Bob controls "Jace Beleren"
    When Alice activates ability 1 of "Sarkhan the Masterless"
    And the stack resolves
    Then "Sarkhan the Masterless" is a Dragon
    And "Sarkhan the Masterless" is 4/4
    And "Sarkhan the Masterless" has 6 loyalty counters
    And Alice's "Jace Beleren" is red
    And Alice can attack Bob's "Jace Beleren" with "Sarkhan the Masterless"
    And "Scathe Zombies" is 2/2
    And "Sarkhan the Masterless" has flying
    When the game advances to Alice's precombat main phase
    Then "Sarkhan the Masterless" is a planeswalker
    When Alice attacks Bob's "Jace Beleren" with "Scathe Zombies"
    And combat ends
    Then "Sarkhan the Masterless" triggered 0 times

  @answered @model-labelled @proves:sarkhan-the-masterless
  Scenario: After Alice attacks with Ancient Brontodon, Grizzly Bears, Sarkhan the Masterless triggered 0 times
    Given Alice controls "Sarkhan the Masterless", "Grizzly Bears", "Ancient Brontodon"
    And Bob controls "Grizzly Bears", "Dragon Moose"
    When Alice attacks with "Ancient Brontodon", "Grizzly Bears"
    Then "Sarkhan the Masterless" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:sarkhan-the-masterless
  Scenario: After Bob attacks Sarkhan the Masterless with Walking Corpse, Walking Corpse has 1 damage
    Given it is Bob's precombat main phase
    And Alice controls "Sarkhan the Masterless", "Dragon Moose"
    And Bob controls "Walking Corpse"
    When Bob attacks "Sarkhan the Masterless" with "Walking Corpse"
    And the stack resolves
    Then "Walking Corpse" has 1 damage
