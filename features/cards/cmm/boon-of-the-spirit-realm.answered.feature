Feature: Boon of the Spirit Realm

  @answered @model-labelled @proves:boon-of-the-spirit-realm
  Scenario: After Alice casts Boon of the Spirit Realm and Alice casts Greed, Alice's Grizzly Bears is 4/4
    Given Alice controls 5 "Plains", 4 "Swamp", "Grizzly Bears"
    And Alice has "Boon of the Spirit Realm", "Greed" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Boon of the Spirit Realm"
    And the stack resolves
    Then Bob's "Grizzly Bears" is 2/2
    When Alice casts "Greed"
    And the stack resolves
    Then Alice's "Grizzly Bears" is 4/4

  @answered @model-labelled @proves:boon-of-the-spirit-realm
  Scenario: After Alice casts Boon of the Spirit Realm and Alice casts Enormous Baloth, Boon of the Spirit Realm has 1 blessing counters
    Given Alice controls 5 "Plains", 7 "Forest"
    And Alice has "Boon of the Spirit Realm", "Enormous Baloth" in hand
    When Alice casts "Boon of the Spirit Realm"
    And the stack resolves
    And Alice casts "Enormous Baloth"
    And the stack resolves
    Then "Boon of the Spirit Realm" has 1 blessing counters

  @answered @model-labelled @proves:boon-of-the-spirit-realm
  Scenario: After Bob casts Unholy Strength targeting Grizzly Bears, Boon of the Spirit Realm has no blessing counters
    Given it is Bob's precombat main phase
    And Alice controls "Boon of the Spirit Realm"
    And Bob controls "Swamp", "Grizzly Bears"
    And Bob has "Unholy Strength" in hand
    When Bob casts "Unholy Strength" targeting "Grizzly Bears"
    And the stack resolves
    Then "Boon of the Spirit Realm" has no blessing counters

  @answered @model-labelled @proves:boon-of-the-spirit-realm
  Scenario: Grizzly Bears is 2/2
    Given Alice controls "Boon of the Spirit Realm", "Grizzly Bears"
    And "Boon of the Spirit Realm" has 2 time counters
    Then "Grizzly Bears" is 2/2
