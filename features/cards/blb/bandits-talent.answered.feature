Feature: Bandit's Talent

  @answered @model-labelled @proves:bandits-talent
  Scenario: Alice can use class level of Bandit's Talent
    Given the players are Alice, Bob and Carol
    And Alice controls "Bandit's Talent", "Swamp"
    Then Alice can use class level of "Bandit's Talent"

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice uses class level of Bandit's Talent, Alice cannot use class level of Bandit's Talent because of cost
    Given Alice controls "Bandit's Talent", 4 "Swamp"
    When Alice uses class level of "Bandit's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Bandit's Talent" because of cost

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice casts Bandit's Talent and Alice uses class level of Bandit's Talent, Alice has 20 life by Alice's draw step
    Given Alice controls 6 "Swamp"
    And Alice has "Bandit's Talent", 2 "Hill Giant" in hand
    And Bob has "Savannah Lions", "Craw Wurm" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with no
    Then Alice has 2 "Hill Giant" in hand
    When Alice uses class level of "Bandit's Talent"
    And the game advances to Alice's draw step
    Then Bob has 18 life
    And Alice has 20 life

  @answered @model-labelled @proves:bandits-talent
  Scenario: Alice can use class level of Bandit's Talent (2)
    Given Alice controls "Bandit's Talent", 4 "Swamp"
    And "Bandit's Talent" is level 2
    Then Alice can use class level of "Bandit's Talent"

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice casts Bandit's Talent, Bob has 1 Savannah Lions in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Bandit's Talent" in hand
    And Bob has "Savannah Lions" in hand
    And Carol has "Grizzly Bears", "Savannah Lions" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol is asked "choose"
    When Carol answers "choose" with "Grizzly Bears"
    Then Bob has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:bandits-talent
  Scenario: Bandit's Talent triggered 1 time by Carol's upkeep
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Bandit's Talent"
    And Bob has 2 "Savannah Lions" in hand
    And Carol has "Scathe Zombies", "Savannah Lions" in hand
    And "Bandit's Talent" is level 3
    When the game advances to Carol's upkeep
    Then Alice has 1 cards in hand
    And Bob has 20 life
    And Alice has 20 life
    And "Bandit's Talent" triggered 1 time

  @answered @model-labelled @proves:bandits-talent
  Scenario: Bob has 16 life by Bob's draw step
    Given the players are Alice, Bob and Carol
    And Alice controls "Bandit's Talent"
    And "Bandit's Talent" is level 3
    When the game advances to Alice's precombat main phase
    Then Alice has 3 cards in hand
    When the game advances to Bob's draw step
    Then Bob has 16 life

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice casts Bandit's Talent, Bob is asked choose
    Given Alice controls 2 "Swamp"
    And Alice has "Bandit's Talent" in hand
    And Bob has 2 "Hill Giant", "Grizzly Bears" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    And Bob answers "may" with no
    Then Bob is asked "choose"

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice uses class level of Bandit's Talent, Alice has 1 cards in hand by Alice's upkeep
    Given Alice controls "Bandit's Talent", "Swamp"
    When Alice uses class level of "Bandit's Talent"
    And the game advances to Alice's draw step
    And the game advances to Alice's upkeep
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice casts Bandit's Talent, Carol is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Bandit's Talent" in hand
    And Bob has "Scathe Zombies", 2 "Craw Wurm" in hand
    And Carol has "Ancient Brontodon" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    And Bob answers "may" with no
    Then Bob cannot answer "choose" with "Scathe Zombies" in hand, "Ancient Brontodon" in hand
    When Bob answers "choose" with "Craw Wurm", "Craw Wurm"
    Then Carol is asked "may"

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice casts Bandit's Talent, Bob cannot answer choose with Darksteel Citadel in hand
    Given Alice controls 2 "Swamp"
    And Alice has "Bandit's Talent" in hand
    And Bob has "Darksteel Citadel", "Memnite", "Greed" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob cannot answer "choose" with "Darksteel Citadel" in hand

  @answered @model-labelled @proves:bandits-talent
  Scenario: Bandit's Talent triggered 0 times by Bob's upkeep
    Given Alice controls "Bandit's Talent"
    And "Bandit's Talent" is level 1
    When the game advances to Bob's upkeep
    Then "Bandit's Talent" triggered 0 times

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice casts Bandit's Talent, Bob has 1 Sky Skiff in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Bandit's Talent", "Reach Through Mists", "Gray Ogre", "Circle of Protection: Red", 2 "Lava Axe", "Merfolk of the Pearl Trident" in hand
    And Bob has "Merfolk of the Pearl Trident", "Ancient Brontodon", "Sky Skiff", 2 "Savannah Lions", 3 "Grizzly Bears" in hand
    And Carol has "Giant Spider", "Shock", 2 "Craw Wurm", 3 "Savannah Lions", "Dryad Arbor", "Sky Skiff" in hand
    When the game advances to Alice's precombat main phase
    And Bob answers "discard" with Bob's "Merfolk of the Pearl Trident", "Ancient Brontodon"
    And Carol answers "discard" with "Craw Wurm", Carol's "Savannah Lions", Carol's "Sky Skiff"
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Circle of Protection: Red"
    And Bob answers "discard" with "Grizzly Bears"
    And Carol answers "discard" with "Giant Spider"
    And Alice casts "Bandit's Talent"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "choose" with Bob's "Sky Skiff"
    And Carol answers "may" with no
    And Carol answers "choose" with "Shock", "Craw Wurm"
    Then Bob has 1 "Sky Skiff" in graveyard
