Feature: Grappling Kraken

  @answered @model-labelled @proves:grappling-kraken
  Scenario: After Alice plays Mountain, Ancient Brontodon is tapped
    Given the players are Alice, Bob and Carol
    And Alice controls "Grappling Kraken"
    And Alice has "Mountain" in hand
    And Bob controls "Hill Giant", "Ancient Brontodon"
    When Alice plays "Mountain"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Grappling Kraken"
    When Alice answers "target" with "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" has 1 stun counters
    And "Ancient Brontodon" is tapped

  @answered @model-labelled @proves:grappling-kraken
  Scenario: After Bob plays Plains, Ornithopter has no stun counters by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Grappling Kraken"
    And Bob controls "Ornithopter"
    And Bob has "Plains" in hand
    When Bob plays "Plains"
    And the game advances to Alice's precombat main phase
    Then "Ornithopter" has no stun counters

  @answered @model-labelled @proves:grappling-kraken
  Scenario: After Alice casts Grappling Kraken, Ancient Brontodon has no stun counters
    Given Alice controls 6 "Island"
    And Alice has "Grappling Kraken" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Grappling Kraken"
    And the stack resolves
    Then "Ancient Brontodon" has no stun counters

  @answered @model-labelled @proves:grappling-kraken
  Scenario: After Alice plays Forest, Alice cannot answer target with Circle of Protection: Red
    Given Alice controls "Grappling Kraken"
    And Alice has "Forest" in hand
    And Bob controls "Grizzly Bears", "Circle of Protection: Red", "Gray Ogre"
    When Alice plays "Forest"
    Then Alice cannot answer "target" with "Circle of Protection: Red"
