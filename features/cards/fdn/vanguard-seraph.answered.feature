Feature: Vanguard Seraph

  @answered @model-labelled @proves:vanguard-seraph
  Scenario: After Alice casts Angel's Mercy, Alice has 1 Ancient Brontodon in graveyard
    Given Alice controls "Vanguard Seraph", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Alice has "Ancient Brontodon" on top of her library
    Then "Vanguard Seraph" has flying
    When Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Ancient Brontodon"
    Then Alice has 1 "Ancient Brontodon" in graveyard

  @answered @model-labelled @proves:vanguard-seraph
  Scenario: After Alice casts Angel's Mercy, Alice is asked surveil
    Given it is Bob's precombat main phase
    And Alice controls "Vanguard Seraph", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice is asked "surveil"

  @answered @model-labelled @proves:vanguard-seraph
  Scenario: After Bob casts Angel's Mercy, Alice has priority
    Given Alice controls "Vanguard Seraph"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:vanguard-seraph
  Scenario: After Alice casts Lightning Helix targeting Vanguard Seraph, Alice has priority
    Given Alice controls "Vanguard Seraph", 2 "Plains", 2 "Mountain"
    And Alice has 2 "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    And Alice answers "surveil" with Alice's "Filler"
    And Alice casts "Lightning Helix" targeting "Vanguard Seraph"
    And the stack resolves
    Then Alice has priority
