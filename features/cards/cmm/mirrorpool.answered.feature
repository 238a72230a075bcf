Feature: Mirrorpool

  @answered @model-labelled @proves:mirrorpool
  Scenario: After Alice activates ability 3 of Mirrorpool targeting Craw Wurm, Bob controls no Craw Wurm
    Given Alice controls "Mirrorpool", 5 "Wastes", "Craw Wurm"
    Then Alice can activate ability 3 of "Mirrorpool"
    And Alice can tap "Mirrorpool" for {C}
    And Alice cannot activate ability 3 of "Mirrorpool" targeting "Mirrorpool"
    When Alice activates ability 3 of "Mirrorpool" targeting "Craw Wurm"
    Then Alice has 1 "Mirrorpool" in graveyard
    When the stack resolves
    Then Alice controls 5 tapped lands
    And Alice controls 2 "Craw Wurm"
    And Bob controls no "Craw Wurm"

  @answered @model-labelled @proves:mirrorpool
  Scenario: After Alice activates ability 2 of Mirrorpool targeting Shock on the stack, Alice controls 4 tapped lands
    Given Alice controls "Mirrorpool", 3 "Wastes", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Alice
    Then Alice can activate ability 2 of "Mirrorpool"
    When Alice activates ability 2 of "Mirrorpool" targeting "Shock" on the stack
    Then Alice has 1 "Mirrorpool" in graveyard
    When the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice answers "target" with Bob
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:mirrorpool
  Scenario: After Alice plays Mirrorpool and Alice taps Mirrorpool for {C}, Alice has {C} in her mana pool
    Given Alice has "Mirrorpool" in hand
    When Alice plays "Mirrorpool"
    Then Alice cannot tap "Mirrorpool" for {C}
    When the game advances to Alice's precombat main phase
    And Alice taps "Mirrorpool" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:mirrorpool
  Scenario: After Bob casts Giant Growth targeting Grizzly Bears, Alice cannot activate ability 2 of Mirrorpool
    Given Alice controls "Mirrorpool", 2 "Wastes", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Forest", "Grizzly Bears"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Grizzly Bears"
    Then Alice cannot activate ability 2 of "Mirrorpool"

  @answered @model-labelled @proves:mirrorpool
  Scenario: Alice cannot activate ability 3 of Mirrorpool
    Given Alice controls "Mirrorpool", 5 "Wastes"
    And Bob controls "Hill Giant"
    Then Alice cannot activate ability 3 of "Mirrorpool"

  @answered @model-labelled @proves:mirrorpool
  Scenario: After Bob casts Lava Spike targeting Bob, Alice cannot activate ability 2 of Mirrorpool
    Given it is Bob's precombat main phase
    And Alice controls "Mirrorpool", 2 "Wastes", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Mountain"
    And Bob has "Lava Spike" in hand
    When Bob casts "Lava Spike" targeting Bob
    Then Alice cannot activate ability 2 of "Mirrorpool"

  @answered @model-labelled @proves:mirrorpool
  Scenario: After Alice plays Mirrorpool and Alice casts Jace Beleren, Alice cannot activate ability 2 of Mirrorpool
    Given Alice controls 3 "Wastes", 3 "Island"
    And Alice has "Mirrorpool", "Jace Beleren" in hand
    When Alice plays "Mirrorpool"
    And the game advances to Alice's precombat main phase
    And Alice casts "Jace Beleren"
    Then Alice cannot activate ability 2 of "Mirrorpool"

  @answered @model-labelled @proves:mirrorpool
  Scenario: After Alice casts Lava Spike targeting Alice, Alice can activate ability 2 of Mirrorpool
    Given Alice controls "Mirrorpool", 3 "Wastes", "Mountain"
    And Alice has "Lava Spike" in hand
    When Alice casts "Lava Spike" targeting Alice
    Then Alice can activate ability 2 of "Mirrorpool"
