Feature: Byway Barterer

  @answered @model-labelled @proves:byway-barterer
  Scenario: After Alice casts Reach Through Mists, Bob has 1 cards in hand
    Given Alice controls "Byway Barterer", 4 "Island"
    And Alice has "Hill Giant", "Divination", "Reach Through Mists" in hand
    And Bob has "Ancient Brontodon" in hand
    Then "Byway Barterer" has menace
    When Alice casts "Divination"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 5 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:byway-barterer
  Scenario: After Alice casts Angel's Mercy, Alice is asked may
    Given Alice controls "Byway Barterer", 4 "Plains"
    And Alice has 4 "Hill Giant", "Ancient Brontodon", "Pearled Unicorn", 2 "Angel's Mercy", "Lava Axe", "Reach Through Mists" in hand
    And Bob controls 3 "Plains", "Mountain"
    And Bob has "Hill Giant" in hand
    When the game advances to Bob's precombat main phase
    And Alice answers "discard" with Alice's "Hill Giant", Alice's "Hill Giant", "Pearled Unicorn"
    And Bob casts "Hill Giant"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:byway-barterer
  Scenario: After Alice casts Lava Axe targeting Alice, Alice is asked may
    Given Alice controls "Byway Barterer", 3 "Mountain", 2 "Plains"
    And Alice has "Lava Axe", "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 1 cards in hand
    When the game advances to Alice's precombat main phase
    And Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:byway-barterer
  Scenario: After Bob casts Angel's Mercy, Byway Barterer triggered 1 time
    Given Alice controls "Byway Barterer", 4 "Plains", "Island"
    And Alice has "Angel's Mercy", "Reach Through Mists" in hand
    And Bob controls 2 "Island", 2 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And Bob casts "Angel's Mercy"
    Then "Byway Barterer" triggered 1 time
    And Bob has priority

  @answered @model-labelled @proves:byway-barterer
  Scenario: After Bob casts Shock and Alice casts Divination, Byway Barterer triggered 0 times
    Given Alice controls "Byway Barterer", 2 "Plains", "Island"
    And Alice has "Divination" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Byway Barterer"
    And the stack resolves
    And Alice casts "Divination"
    Then "Byway Barterer" triggered 0 times
    And Alice has priority
