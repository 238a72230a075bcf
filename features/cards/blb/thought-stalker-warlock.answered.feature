Feature: Thought-Stalker Warlock

  @answered @model-labelled @proves:thought-stalker-warlock
  Scenario: After Alice casts Thought-Stalker Warlock, Alice has 1 Grizzly Bears in hand
    Given Alice controls 3 "Swamp", "Mountain"
    And Alice has "Thought-Stalker Warlock", "Grizzly Bears", "Shock" in hand
    And Bob has "Merfolk of the Pearl Trident", "Ancient Brontodon" in hand
    When Alice casts "Shock" targeting Alice
    And the stack resolves
    And Alice casts "Thought-Stalker Warlock"
    And the stack resolves
    Then Bob is asked "discard"
    When Bob answers "discard" with "Ancient Brontodon"
    Then "Thought-Stalker Warlock" has menace
    And Bob has 1 "Ancient Brontodon" in graveyard
    And Alice has 1 "Grizzly Bears" in hand

  @answered @model-labelled @proves:thought-stalker-warlock
  Scenario: After Alice casts Thought-Stalker Warlock, Carol is asked discard
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Thought-Stalker Warlock" in hand
    And Bob has "Grizzly Bears", "Circle of Protection: Red" in hand
    And Carol has "Ancient Brontodon", "Craw Wurm" in hand
    When Alice casts "Thought-Stalker Warlock"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with Carol
    Then Carol is asked "discard"

  @answered @model-labelled @proves:thought-stalker-warlock
  Scenario: After Alice casts Thought-Stalker Warlock and Bob casts Lightning Helix, Bob has 1 Murder in graveyard
    Given Alice controls 3 "Swamp"
    And Alice has "Thought-Stalker Warlock", "Savannah Lions" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Savannah Lions", "Murder", "Lightning Helix" in hand
    When Alice casts "Thought-Stalker Warlock"
    And the top of the stack resolves
    And Bob casts "Lightning Helix" targeting Bob
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's "Savannah Lions" in hand
    When Alice answers "choose" with "Murder"
    Then Bob's "Savannah Lions" was revealed
    And Alice's "Savannah Lions" was not revealed
    And Bob has 1 "Murder" in graveyard

  @answered @model-labelled @proves:thought-stalker-warlock
  Scenario: After Alice casts Thought-Stalker Warlock, Hill Giant was not revealed
    Given the players are Alice, Bob and Carol
    And it is Alice's upkeep
    And Alice controls 3 "Swamp"
    And Alice has "Thought-Stalker Warlock" in hand
    And Bob has "Hill Giant" in hand
    And Carol controls "Mountain"
    And Carol has "Shock" in hand
    When Carol casts "Shock" targeting Carol
    And the game advances to Alice's precombat main phase
    And Alice casts "Thought-Stalker Warlock"
    And the stack resolves
    And Alice answers "target" with Bob
    Then "Hill Giant" was not revealed

  @answered @model-labelled @proves:thought-stalker-warlock
  Scenario: After Alice casts Thought-Stalker Warlock, Bob's Ancient Brontodon was not revealed
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Plains", "Mountain"
    And Alice has "Thought-Stalker Warlock", "Lightning Helix" in hand
    And Bob has "Ancient Brontodon" in hand
    And Carol has "Grizzly Bears", "Ancient Brontodon" in hand
    When Alice casts "Lightning Helix" targeting Carol
    And the stack resolves
    And Alice casts "Thought-Stalker Warlock"
    And the stack resolves
    And Alice answers "target" with Carol
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Bob's "Ancient Brontodon" in hand
    When Alice answers "choose" with Carol's "Ancient Brontodon"
    Then Bob's "Ancient Brontodon" was not revealed

  @answered @model-labelled @proves:thought-stalker-warlock
  Scenario: After Alice casts Thought-Stalker Warlock, Alice cannot answer choose with Bob's Swamp in hand
    Given Alice controls 3 "Swamp", "Mountain"
    And Alice has "Thought-Stalker Warlock", "Shock" in hand
    And Bob has "Hill Giant", "Fountain of Youth", "Swamp" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Thought-Stalker Warlock"
    And the stack resolves
    Then Alice cannot answer "choose" with Bob's "Swamp" in hand

  @answered @model-labelled @proves:thought-stalker-warlock
  Scenario: After Alice casts Thought-Stalker Warlock and Bob casts Lightning Helix, Alice has priority
    Given Alice controls 3 "Swamp"
    And Alice has "Thought-Stalker Warlock" in hand
    And Bob controls "Mountain", "Plains"
    And Bob has "Grizzly Bears", "Savannah Lions", "Lightning Helix" in hand
    When Alice casts "Thought-Stalker Warlock"
    And the top of the stack resolves
    And Bob casts "Lightning Helix" targeting Bob
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "choose" with "Savannah Lions"
    Then Alice has priority
