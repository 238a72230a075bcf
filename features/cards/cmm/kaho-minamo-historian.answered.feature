Feature: Kaho, Minamo Historian

  @answered @model-labelled @proves:kaho-minamo-historian
  Scenario: After Alice casts Kaho, Minamo Historian, Alice can activate Kaho, Minamo Historian with X=11 by Alice's precombat main phase
    Given Alice controls 6 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Kaho, Minamo Historian" in hand
    And Alice has "Giant Growth", "Reach Through Mists", "Shock" on top of her library
    And Bob has "Shock" on top of his library
    When Alice casts "Kaho, Minamo Historian"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Giant Growth" in library, "Reach Through Mists" in library, Alice's "Shock" in library
    And Alice cannot answer "search" with Alice's "Filler" in library
    And Alice cannot answer "search" with Bob's "Shock" in library
    When Alice answers "search" with "Giant Growth"
    Then Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice cannot activate "Kaho, Minamo Historian"
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Giant Growth" in exile
    And Alice can activate "Kaho, Minamo Historian" with X=11

  @answered @model-labelled @proves:kaho-minamo-historian
  Scenario: After Alice casts Kaho, Minamo Historian and Alice activates Kaho, Minamo Historian with X=4, Alice has 27 life
    Given Alice controls 4 "Island"
    And Alice has "Kaho, Minamo Historian" in hand
    And Alice has "Angel's Mercy" on top of her library
    When Alice casts "Kaho, Minamo Historian"
    And the stack resolves
    And Alice answers "search" with "Angel's Mercy"
    And the game advances to Alice's precombat main phase
    And Alice activates "Kaho, Minamo Historian" with X=4
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 27 life

  @answered @model-labelled @proves:kaho-minamo-historian
  Scenario: After Alice casts Kaho, Minamo Historian, Alice cannot answer search with Murder in library, Shock in library, Shock in library, Tarfire in library
    Given Alice controls 4 "Island"
    And Alice has "Kaho, Minamo Historian" in hand
    And Alice has "Murder", "Tarfire", 2 "Shock" on top of her library
    When Alice casts "Kaho, Minamo Historian"
    And the stack resolves
    Then Alice cannot answer "search" with "Murder" in library, "Shock" in library, "Shock" in library, "Tarfire" in library

  @answered @model-labelled @proves:kaho-minamo-historian
  Scenario: After Alice casts Kaho, Minamo Historian, Alice has priority
    Given Alice controls 4 "Island"
    And Alice has "Kaho, Minamo Historian" in hand
    And Alice has "Shock", "Murder", "Tarfire" on top of her library
    When Alice casts "Kaho, Minamo Historian"
    And the stack resolves
    And Alice answers "search" with "Murder", "Shock", "Tarfire"
    Then Alice has priority

  @answered @model-labelled @proves:kaho-minamo-historian
  Scenario: After Alice activates Kaho, Minamo Historian with X=3, Alice has priority
    Given Alice controls "Kaho, Minamo Historian", "Island", "Plains", "Mountain"
    And Alice has "Scathe Zombies" in exile
    When Alice activates "Kaho, Minamo Historian" with X=3
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:kaho-minamo-historian
  Scenario: After Alice casts Kaho, Minamo Historian and Alice activates Kaho, Minamo Historian with X=3, Alice has priority
    Given Alice controls 4 "Island"
    And Alice has "Kaho, Minamo Historian" in hand
    And Alice has 2 "Murder", "Reach Through Mists" on top of her library
    When Alice casts "Kaho, Minamo Historian"
    And the stack resolves
    And Alice answers "search" with "Murder", "Murder", "Reach Through Mists"
    And the game advances to Alice's precombat main phase
    And Alice activates "Kaho, Minamo Historian" with X=3
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
