Feature: Bojuka Bog

  @answered @model-labelled @proves:bojuka-bog
  Scenario: After Alice plays Bojuka Bog and Alice taps Bojuka Bog for {B}, Alice has {B} in her mana pool
    Given Alice has "Bojuka Bog" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob has "Ancient Brontodon" in graveyard
    When Alice plays "Bojuka Bog"
    Then Alice is asked "target"
    When Alice answers "target" with Bob
    Then Alice cannot tap "Bojuka Bog" for {B}
    When the game advances to Alice's precombat main phase
    Then Bob has 1 "Ancient Brontodon" in exile
    And Alice can tap "Bojuka Bog" for {B}
    And Alice has 1 "Hill Giant" in graveyard
    When Alice taps "Bojuka Bog" for {B}
    Then Bob has no mana in his mana pool
    And Alice has {B} in her mana pool

  @answered @model-labelled @proves:bojuka-bog
  Scenario: After Alice plays Bojuka Bog, Bob has 1 Memnite in graveyard
    Given the players are Alice, Bob and Carol
    And Alice has "Bojuka Bog" in hand
    And Bob has "Memnite" in graveyard
    When Alice plays "Bojuka Bog"
    And Alice answers "target" with Carol
    And the stack resolves
    Then Bob has 1 "Memnite" in graveyard

  @answered @model-labelled @proves:bojuka-bog
  Scenario: After Alice plays Bojuka Bog, Alice is asked target
    Given Alice has "Bojuka Bog" in hand
    When Alice plays "Bojuka Bog"
    Then Alice is asked "target"
