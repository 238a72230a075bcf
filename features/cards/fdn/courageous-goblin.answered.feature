Feature: Courageous Goblin

  @answered @model-labelled @proves:courageous-goblin
  Scenario: After Alice attacks with Ancient Brontodon, Courageous Goblin, Courageous Goblin has menace
    Given Alice controls "Courageous Goblin", "Ancient Brontodon"
    When Alice attacks with "Ancient Brontodon", "Courageous Goblin"
    And the stack resolves
    Then "Courageous Goblin" is 3/2
    And "Courageous Goblin" has menace

  @answered @model-labelled @proves:courageous-goblin
  Scenario: After Alice casts Courageous Goblin and Alice attacks with Courageous Goblin, Bob has 18 life
    Given Alice controls 2 "Mountain", "Obsianus Golem", "Swamp"
    And Alice has "Courageous Goblin", "Scar" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Courageous Goblin"
    And the game advances to Bob's beginning of combat
    And Alice casts "Scar" targeting "Obsianus Golem"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Courageous Goblin"
    And combat ends
    Then Bob has 18 life

  @answered @model-labelled @proves:courageous-goblin
  Scenario: After Alice attacks with Memnite, Courageous Goblin, Courageous Goblin is 2/2 by Alice's beginning of combat
    Given Alice controls "Courageous Goblin", "Obsianus Golem", "Memnite"
    When Alice attacks with "Memnite", "Courageous Goblin"
    And the game advances to Alice's beginning of combat
    Then Bob has 16 life
    And "Courageous Goblin" is 2/2

  @answered @model-labelled @proves:courageous-goblin
  Scenario: After Alice attacks with Courageous Goblin and Alice casts Scar, Courageous Goblin is 3/2
    Given Alice controls "Courageous Goblin", "Obsianus Golem", "Swamp"
    And Alice has "Scar" in hand
    When Alice attacks with "Courageous Goblin"
    And Alice casts "Scar" targeting "Obsianus Golem"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Courageous Goblin" is 3/2
