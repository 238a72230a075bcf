Feature: Hearthborn Battler

  @answered @model-labelled @proves:hearthborn-battler
  Scenario: After Alice casts Hearthborn Battler and Carol casts Ancient Brontodon, Alice is asked target
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain", "Plains"
    And Alice has "Hearthborn Battler", "Savannah Lions" in hand
    And Carol controls 8 "Forest", "Plains"
    And Carol has "Ancient Brontodon", "Savannah Lions" in hand
    When Alice casts "Hearthborn Battler"
    And the stack resolves
    Then "Hearthborn Battler" has haste
    When Alice casts "Savannah Lions"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Bob
    And the game advances to Carol's precombat main phase
    Then Bob has 18 life
    And Carol has 20 life
    When Carol casts "Savannah Lions"
    And the stack resolves
    And Carol casts "Ancient Brontodon"
    Then Alice is asked "target"

  @answered @model-labelled @proves:hearthborn-battler
  Scenario: After Bob casts Holy Strength and Bob casts Giant Spider, Bob has 18 life
    Given it is Bob's precombat main phase
    And Alice controls "Hearthborn Battler"
    And Bob controls 4 "Forest", 2 "Plains"
    And Bob has "Giant Spider", "Holy Strength", "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And the stack resolves
    And Bob casts "Holy Strength" targeting "Hearthborn Battler"
    And the stack resolves
    And Bob casts "Giant Spider"
    And the stack resolves
    Then Bob has 18 life

  @answered @model-labelled @proves:hearthborn-battler
  Scenario: After Alice casts Reach Through Mists, Bob has 18 life
    Given Alice controls "Hearthborn Battler", 2 "Plains", "Island"
    And Alice has 2 "Savannah Lions", "Reach Through Mists" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    And Alice casts "Savannah Lions"
    And Alice casts "Reach Through Mists"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob has 18 life
    And Alice has priority

  @answered @model-labelled @proves:hearthborn-battler
  Scenario: After Bob casts Merfolk of the Pearl Trident, Alice has 22 life
    Given it is Bob's precombat main phase
    And Alice controls "Hearthborn Battler", "True Conviction"
    And Bob controls 2 "Swamp", "Island"
    And Bob has "Vault Skirge", "Merfolk of the Pearl Trident" in hand
    When Bob casts "Vault Skirge"
    And the stack resolves
    And Bob casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice has 22 life

  @answered @model-labelled @proves:hearthborn-battler
  Scenario: After Bob casts Ancient Brontodon, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Hearthborn Battler"
    And Bob controls 10 "Forest"
    And Bob has "Ancient Brontodon", "Grizzly Bears" in hand
    When Bob casts "Grizzly Bears"
    And the stack resolves
    And Bob casts "Ancient Brontodon"
    And Alice answers "target" with Carol
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:hearthborn-battler
  Scenario: After Bob casts Angel's Mercy, Bob has priority
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Hearthborn Battler"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    And Carol controls "Swamp"
    And Carol has "Bump in the Night" in hand
    When Carol casts "Bump in the Night" targeting Alice
    And Bob casts "Angel's Mercy"
    Then Bob has priority

  @answered @model-labelled @proves:hearthborn-battler
  Scenario: After Bob casts Giant Growth and Bob casts Reach Through Mists, Alice is asked target
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Hearthborn Battler"
    And Bob controls "Forest", "Island"
    And Bob has "Giant Growth", "Reach Through Mists" in hand
    When Bob casts "Giant Growth" targeting "Hearthborn Battler"
    And Bob casts "Reach Through Mists"
    Then Alice is asked "target"
