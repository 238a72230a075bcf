Feature: Corsair Captain

  @answered @model-labelled @proves:corsair-captain
  Scenario: After Alice casts Corsair Captain, Corsair Captain is 2/2
    Given Alice controls 3 "Island", "Swab Goblin"
    And Alice has "Corsair Captain" in hand
    When Alice casts "Corsair Captain"
    And the stack resolves
    Then "Swab Goblin" is 3/3
    And Alice controls 1 "Treasure Token"
    And Bob controls no "Treasure Token"
    And "Corsair Captain" is 2/2

  @answered @model-labelled @proves:corsair-captain
  Scenario: Swab Goblin is 2/2
    Given Alice controls "Corsair Captain"
    And Bob controls "Swab Goblin"
    Then "Swab Goblin" is 2/2

  @answered @model-labelled @proves:corsair-captain
  Scenario: Grizzly Bears is 2/2
    Given Alice controls "Corsair Captain", "Grizzly Bears"
    Then "Grizzly Bears" is 2/2
