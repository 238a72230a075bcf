Feature: Magma Opus

  @proves:magma-opus @ruling
  Scenario: Up to four targets share the damage, two more are tapped, and she gets an Elemental and two cards
    Given Alice controls 7 "Island", "Mountain"
    And Alice has "Magma Opus" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Craw Wurm", "Forest", "Sol Ring"
    Then Alice cannot cast "Magma Opus" targeting "Forest" then "Forest", "Sol Ring" because of target
    And Alice cannot cast "Magma Opus" targeting "Grizzly Bears" then "Forest", Bob because of target
    And Alice cannot cast "Magma Opus" targeting "Grizzly Bears", "Hill Giant", "Craw Wurm", Bob, Alice then "Forest", "Sol Ring"
    When Alice casts "Magma Opus" targeting "Grizzly Bears", "Hill Giant", "Craw Wurm", Bob then "Forest", "Sol Ring"
    And the stack resolves
    Then "Grizzly Bears" has 1 damage
    And "Craw Wurm" has 1 damage
    And Bob has 19 life
    And Bob controls tapped "Forest", tapped "Sol Ring", untapped "Grizzly Bears", no "Elemental"
    And Alice controls 1 "Elemental"
    And "Elemental" is a blue red Elemental creature
    And "Elemental" is 4/4
    And Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @proves:magma-opus @ruling
  Scenario: The division is made as it is cast, with at least 1 for each target
    Given Alice controls 7 "Island", "Mountain"
    And Alice has "Magma Opus" in hand
    And Bob controls "Wishcoin Crab", "Forest"
    When Alice casts "Magma Opus" targeting "Wishcoin Crab", Bob then "Wishcoin Crab", "Forest"
    Then Alice cannot answer "divide" with 4 to "Wishcoin Crab", 0 to Bob
    When Alice answers "divide" with 3 to "Wishcoin Crab", 1 to Bob
    And the stack resolves
    Then "Wishcoin Crab" has 3 damage
    And "Wishcoin Crab" is tapped
    And Bob has 19 life

  @proves:magma-opus @ruling
  Scenario: It needs two different permanents to tap, which may be tapped already
    Given Alice controls 7 "Island", "Mountain"
    And Alice has "Magma Opus" in hand
    And Bob controls tapped "Forest", tapped "Sol Ring"
    When Alice casts "Magma Opus"
    And Alice answers "target" with Bob
    Then Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with "Forest", "Forest"
    And Alice can answer "target" with "Forest", "Sol Ring"

  @proves:magma-opus
  Scenario: The damage may go to no target at all
    Given Alice controls 7 "Island", "Mountain"
    And Alice has "Magma Opus" in hand
    And Bob controls "Forest", "Sol Ring"
    When Alice casts "Magma Opus"
    And Alice answers "target" with nothing
    And Alice answers "target" with "Forest", "Sol Ring"
    And the stack resolves
    Then Bob has 20 life
    And Alice has 2 cards in hand

  @proves:magma-opus @ruling
  Scenario: With every target gone it does nothing
    Given Alice controls 7 "Island", "Mountain"
    And Alice has "Magma Opus" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", 2 "Plains"
    And Bob has 2 "Cloudshift" in hand
    When Alice casts "Magma Opus" targeting "Grizzly Bears" then "Grizzly Bears", "Hill Giant"
    And Bob casts "Cloudshift" targeting "Grizzly Bears"
    And Bob casts "Cloudshift" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls no "Elemental"
    And Alice has 0 cards in hand

  @proves:magma-opus
  Scenario: Two blue or red mana and discarding it make a Treasure
    Given Alice controls "Island", 2 "Mountain"
    And Alice has "Magma Opus", "Grizzly Bears" in hand
    When Alice activates "Magma Opus"
    And the stack resolves
    Then Alice has "Magma Opus" in graveyard
    And Alice has "Grizzly Bears" in hand
    And Alice controls 1 untapped "Treasure", tapped "Island", 1 tapped "Mountain"
    And Bob controls no "Treasure"
    And "Treasure" is a colorless Treasure artifact
    When Alice taps "Treasure" for {G}
    Then Alice has {G} in her mana pool
    And Bob has no mana in his mana pool
    And Alice controls no "Treasure"

  @proves:magma-opus
  Scenario: Green mana doesn't pay for the Treasure, nor does it work from a graveyard
    Given Alice controls "Island", "Forest"
    And Alice has "Magma Opus" in hand
    And Bob controls 2 "Island"
    And Bob has "Magma Opus" in graveyard
    Then Alice cannot activate Alice's "Magma Opus" because of cost
    And Bob cannot activate Bob's "Magma Opus" in graveyard

  @proves:magma-opus
  Scenario: A tapped Treasure gives nothing
    Given Alice controls 3 "Island"
    And Alice has "Magma Opus", "Twiddle" in hand
    When Alice activates "Magma Opus"
    And the stack resolves
    And Alice casts "Twiddle" targeting "Treasure"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot tap "Treasure" for {U} because of cost

  @proves:magma-opus @cr:602.2b
  Scenario: It is discarded before anyone can respond
    Given Alice controls 2 "Mountain"
    And Alice has "Magma Opus" in hand
    When Alice activates "Magma Opus"
    Then Alice has "Magma Opus" in graveyard
    And the stack is "Magma Opus"
