Feature: Flamecache Gecko

  @answered @model-labelled @proves:flamecache-gecko
  Scenario: After Alice casts Flamecache Gecko and Alice casts Shock, Alice cannot activate Flamecache Gecko
    Given Alice controls 4 "Mountain", "Plains"
    And Alice has "Flamecache Gecko", "Lightning Helix", "Shock" in hand
    When Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    And Alice casts "Flamecache Gecko"
    And the stack resolves
    Then Alice has {B}{R} in her mana pool
    And Alice can activate "Flamecache Gecko"
    And Bob has no mana in his mana pool
    When Alice casts "Shock" targeting Alice
    Then Alice cannot activate "Flamecache Gecko"

  @answered @model-labelled @proves:flamecache-gecko
  Scenario: After Alice casts Flamecache Gecko and Alice activates Flamecache Gecko, Bob has 1 cards in hand
    Given Alice controls 2 "Mountain"
    And Alice has "Flamecache Gecko" in hand
    When Alice casts "Flamecache Gecko"
    And the stack resolves
    Then Alice has no mana in her mana pool
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Flamecache Gecko"
    When Alice activates "Flamecache Gecko"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice cannot activate "Flamecache Gecko" because of cost
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:flamecache-gecko
  Scenario: After Alice casts Flamecache Gecko, Alice has {B}{R} in her mana pool
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Mountain"
    And Alice has "Flamecache Gecko", "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Carol
    And the stack resolves
    And Alice casts "Flamecache Gecko"
    And the stack resolves
    Then Alice has {B}{R} in her mana pool

  @answered @model-labelled @proves:flamecache-gecko
  Scenario: After Alice casts Flamecache Gecko, Alice has no mana in her mana pool
    Given Alice controls 2 "Mountain"
    And Alice has "Flamecache Gecko" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    And Alice casts "Flamecache Gecko"
    And the stack resolves
    Then Alice has no mana in her mana pool

  @answered @model-labelled @proves:flamecache-gecko
  Scenario: After Alice casts Flamecache Gecko, Flamecache Gecko triggered 0 times
    Given Alice controls 2 "Mountain"
    And Alice has "Flamecache Gecko" in hand
    When Alice casts "Flamecache Gecko"
    And the top of the stack resolves
    Then "Flamecache Gecko" triggered 0 times
