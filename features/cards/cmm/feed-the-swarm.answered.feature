Feature: Feed the Swarm

  @answered @model-labelled @proves:feed-the-swarm
  Scenario: After Alice casts Feed the Swarm targeting Grizzly Bears, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp", "Nyxborn Courser"
    And Alice has "Feed the Swarm" in hand
    And Bob controls "Grizzly Bears", "Bonesplitter"
    Then Alice cannot cast "Feed the Swarm" targeting "Nyxborn Courser"
    And Alice can cast "Feed the Swarm" targeting "Grizzly Bears"
    And Alice cannot cast "Feed the Swarm" targeting "Bonesplitter"
    When Alice casts "Feed the Swarm" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 1 "Grizzly Bears" in graveyard
    And Bob has 20 life

  @answered @model-labelled @proves:feed-the-swarm
  Scenario: Alice can cast Feed the Swarm
    Given Alice controls 2 "Swamp"
    And Alice has "Feed the Swarm" in hand
    And Bob controls "Greed"
    Then Alice can cast "Feed the Swarm"
