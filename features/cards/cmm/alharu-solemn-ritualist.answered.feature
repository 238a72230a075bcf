Feature: Alharu, Solemn Ritualist

  @answered @model-labelled @proves:alharu-solemn-ritualist
  Scenario: After Alice casts Murder targeting Grizzly Bears, Alice's Spirit Token has flying
    Given Alice controls "Alharu, Solemn Ritualist", "Grizzly Bears", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Grizzly Bears" has 2 +1/+1 counters
    Then "Alharu, Solemn Ritualist" has partner
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Spirit Token"
    And Alice's "Spirit Token" is 1/1
    And Alice's "Spirit Token" is white
    And Bob controls no "Spirit Token"
    And Alice's "Spirit Token" has flying

  @answered @model-labelled @proves:alharu-solemn-ritualist
  Scenario: After Alice casts Alharu, Solemn Ritualist and Alice casts Murder, Alice controls no Spirit Token
    Given Alice controls 5 "Plains", 2 "Ancient Brontodon", 3 "Swamp"
    And Alice has "Alharu, Solemn Ritualist", "Murder" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Alharu, Solemn Ritualist"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Ancient Brontodon"
    And Alice cannot answer "target" with "Alharu, Solemn Ritualist"
    And Alice cannot answer "target" with "Plains"
    And Alice can answer "target" with "Ancient Brontodon", "Ancient Brontodon"
    And Alice cannot answer "target" with "Ancient Brontodon", "Ancient Brontodon", "Grizzly Bears"
    When Alice answers "target" with "Ancient Brontodon", "Grizzly Bears"
    Then "Grizzly Bears" is 3/3
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls no "Spirit Token"

  @answered @model-labelled @proves:alharu-solemn-ritualist
  Scenario: After Alice casts Murder targeting Hill Giant, Alice controls no Spirit Token
    Given Alice controls "Alharu, Solemn Ritualist", "Hill Giant", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Hill Giant" has 2 charge counters
    When Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls no "Spirit Token"

  @answered @model-labelled @proves:alharu-solemn-ritualist
  Scenario: After Alice casts Alharu, Solemn Ritualist and Bob casts Murder, Alice controls 1 Spirit Token
    Given Alice controls 5 "Plains", "Hill Giant", "Goblin Token of Dragon Fodder"
    And Alice has "Alharu, Solemn Ritualist" in hand
    And Bob controls 6 "Swamp"
    And Bob has 2 "Murder" in hand
    When Alice casts "Alharu, Solemn Ritualist"
    And the stack resolves
    And Alice answers "target" with "Hill Giant", "Goblin Token"
    And Bob casts "Murder" targeting "Hill Giant"
    And Bob casts "Murder" targeting "Goblin Token"
    And the stack resolves
    Then Alice controls 1 "Spirit Token"

  @answered @model-labelled @proves:alharu-solemn-ritualist
  Scenario: After Bob casts Vindicate targeting Greed, Alice controls no Spirit Token
    Given it is Bob's precombat main phase
    And Alice controls "Alharu, Solemn Ritualist", "Greed"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And "Greed" has 2 +1/+1 counters
    When Bob casts "Vindicate" targeting "Greed"
    And the stack resolves
    Then Alice controls no "Spirit Token"
