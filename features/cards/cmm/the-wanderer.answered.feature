Feature: The Wanderer

  @answered @model-labelled @proves:the-wanderer
  Scenario: After Alice activates The Wanderer and Bob activates Prodigal Sorcerer, Bob has 1 Ancient Brontodon in exile
    Given Alice controls "The Wanderer"
    And Bob controls "Prodigal Sorcerer", "Ancient Brontodon"
    Then Alice can activate "The Wanderer"
    And Alice cannot activate "The Wanderer" targeting "Prodigal Sorcerer"
    When Alice activates "The Wanderer" targeting "Ancient Brontodon"
    And Bob activates "Prodigal Sorcerer" targeting Alice
    And the stack resolves
    Then Alice has 20 life
    And "The Wanderer" has 3 loyalty counters
    And Bob has 1 "Ancient Brontodon" in exile

  @answered @model-labelled @proves:the-wanderer
  Scenario: After Alice activates The Wanderer targeting Alpine Grizzly, Bob has 1 Alpine Grizzly in exile by Alice's precombat main phase
    Given Alice controls "The Wanderer"
    And Bob controls "Alpine Grizzly"
    Then Alice can activate "The Wanderer"
    When Alice activates "The Wanderer" targeting "Alpine Grizzly"
    And the game advances to Alice's precombat main phase
    Then Bob has 1 "Alpine Grizzly" in exile

  @answered @model-labelled @proves:the-wanderer
  Scenario: After Bob casts Lightning Helix targeting The Wanderer, The Wanderer has 2 loyalty counters by Alice's precombat main phase
    Given Alice controls "The Wanderer", "Hill Giant"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    Then Alice cannot activate "The Wanderer"
    When Bob casts "Lightning Helix" targeting "The Wanderer"
    And the game advances to Alice's precombat main phase
    Then "The Wanderer" has 2 loyalty counters

  @answered @model-labelled @proves:the-wanderer
  Scenario: After Bob attacks The Wanderer with Obsianus Golem and Alice blocks Obsianus Golem with Craw Wurm, Alice has 1 Craw Wurm in graveyard
    Given Alice controls "The Wanderer", "Craw Wurm", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Prodigal Sorcerer", "Obsianus Golem"
    When Alice casts "Shock" targeting "Prodigal Sorcerer"
    And the game advances to Bob's beginning of combat
    Then Bob has 1 "Prodigal Sorcerer" in graveyard
    When Bob attacks "The Wanderer" with "Obsianus Golem"
    And Alice blocks "Obsianus Golem" with "Craw Wurm"
    And combat ends
    Then Alice has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:the-wanderer
  Scenario: After Bob casts Shock targeting Soldier Token, Alice controls 1 Soldier Token
    Given Alice controls "The Wanderer", "Soldier Token of Raise the Alarm"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Soldier Token"
    And the stack resolves
    Then Alice controls 1 "Soldier Token"

  @answered @model-labelled @proves:the-wanderer
  Scenario: After Alice casts The Wanderer and Bob casts Lava Axe, Bob has 15 life
    Given Alice controls 4 "Plains"
    And Alice has "The Wanderer" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "The Wanderer"
    And the game advances to Bob's precombat main phase
    And Bob casts "Lava Axe" targeting Bob
    And the stack resolves
    Then Bob has 15 life
