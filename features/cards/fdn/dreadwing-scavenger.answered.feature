Feature: Dreadwing Scavenger

  @answered @model-labelled @proves:dreadwing-scavenger
  Scenario: After Alice casts Dreadwing Scavenger and Alice attacks with Dreadwing Scavenger, Bob has 1 cards in hand
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Dreadwing Scavenger" in hand
    When Alice casts "Dreadwing Scavenger"
    And the game advances to Alice's upkeep
    Then "Dreadwing Scavenger" has flying
    And "Dreadwing Scavenger" is 2/2
    And Alice has 0 cards in hand
    When Alice attacks with "Dreadwing Scavenger"
    And combat ends
    Then Alice has 2 cards in graveyard
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:dreadwing-scavenger
  Scenario: After Alice casts Dreadwing Scavenger, Dreadwing Scavenger has deathtouch
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Dreadwing Scavenger" in hand
    And Alice has 4 "Savannah Lions", "Grizzly Bears", "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Dreadwing Scavenger"
    And the stack resolves
    Then "Dreadwing Scavenger" is 3/3
    And "Dreadwing Scavenger" has deathtouch

  @answered @model-labelled @proves:dreadwing-scavenger
  Scenario: Dreadwing Scavenger is 2/2
    Given Alice controls "Dreadwing Scavenger"
    And Alice has "Savannah Lions", "Merfolk of the Pearl Trident", "Hill Giant" in graveyard
    And Bob has "Merfolk of the Pearl Trident", "Savannah Lions", "Craw Wurm", "Ancient Brontodon" in graveyard
    Then "Dreadwing Scavenger" is 2/2

  @answered @model-labelled @proves:dreadwing-scavenger
  Scenario: After Alice casts Vindicate targeting Plains, Dreadwing Scavenger is 2/2
    Given Alice controls "Dreadwing Scavenger", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Alice has "Ancient Brontodon", "Nyxborn Courser", "Grizzly Bears", "Scathe Zombies" in graveyard
    When Alice casts "Vindicate" targeting "Plains"
    And the stack resolves
    Then "Dreadwing Scavenger" is 2/2
