Feature: Bite Down

  @answered @model-labelled @proves:bite-down
  Scenario: After Alice casts Bite Down targeting Scathe Zombies then Bob's Jace Beleren, Bob's Jace Beleren has 1 loyalty counters
    Given Alice controls 2 "Forest", "Scathe Zombies", "Jace Beleren"
    And Alice has "Bite Down" in hand
    And Bob controls "Jace Beleren", "Circle of Protection: Red", "Hill Giant"
    Then Alice can cast "Bite Down" targeting "Scathe Zombies" then Bob's "Jace Beleren"
    And Alice cannot cast "Bite Down" targeting "Scathe Zombies" then "Scathe Zombies"
    And Alice cannot cast "Bite Down" targeting "Forest"
    And Alice cannot cast "Bite Down" targeting "Hill Giant"
    And Alice cannot cast "Bite Down" targeting "Scathe Zombies" then "Circle of Protection: Red"
    And Alice can cast "Bite Down" targeting "Scathe Zombies" then "Hill Giant"
    And Alice cannot cast "Bite Down" targeting "Scathe Zombies" then Alice's "Jace Beleren"
    When Alice casts "Bite Down" targeting "Scathe Zombies" then Bob's "Jace Beleren"
    And the stack resolves
    Then Bob's "Jace Beleren" has 1 loyalty counters

  @answered @model-labelled @proves:bite-down
  Scenario: After Alice casts Bite Down targeting Craw Wurm then Ancient Brontodon, Ancient Brontodon has 6 damage
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", "Craw Wurm"
    And Alice has "Bite Down" in hand
    And Carol controls "Ancient Brontodon"
    Then Alice can cast "Bite Down"
    When Alice casts "Bite Down" targeting "Craw Wurm" then "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" has 6 damage

  @answered @model-labelled @proves:bite-down
  Scenario: After Alice casts Bite Down targeting Vault Skirge then Child of Night, Alice has 21 life
    Given Alice controls 2 "Forest", "Vault Skirge"
    And Alice has "Bite Down" in hand
    And Bob controls "Child of Night"
    When Alice casts "Bite Down" targeting "Vault Skirge" then "Child of Night"
    And the stack resolves
    Then Alice has 21 life
