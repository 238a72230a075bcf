Feature: Halo Forager

  @proves:halo-forager @cr:603.12
  Scenario: Having paid X, she casts an instant or sorcery of that mana value from either graveyard, and it is exiled
    Given Alice controls 4 "Island", "Swamp"
    And Alice has "Halo Forager", "Fling" in hand
    And Alice has "Time Walk", "Grizzly Bears", "Ancestral Recall", "Code of Constraint" in graveyard
    And Bob has "Doom Blade" in graveyard
    And Bob controls "Hill Giant", "Wishcoin Crab"
    When Alice casts "Halo Forager"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 2
    Then Alice is asked "target" with options "Time Walk", "Doom Blade"
    And "Halo Forager" has flying
    When Alice answers "target" with "Doom Blade"
    And Alice answers "may" with yes
    Then Alice is asked "target"
    When Alice answers "target" with "Hill Giant"
    Then Bob has "Hill Giant" in graveyard
    And Bob has "Doom Blade" in exile
    And Alice controls 4 tapped "Island"

  @proves:halo-forager
  Scenario: She may decline to pay
    Given Alice controls 4 "Island", "Swamp"
    And Alice has "Halo Forager", "Ornithopter" in hand
    And Alice has "Lightning Bolt" in graveyard
    When Alice casts "Halo Forager"
    And the stack resolves
    And Alice answers "may" with no
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has "Lightning Bolt" in graveyard
    And Alice controls 2 untapped "Island"
    And "Halo Forager" triggered 1 time

  @proves:halo-forager
  Scenario: She may decline to cast, and the card stays where it is
    Given Alice controls 4 "Island", "Swamp"
    And Alice has "Halo Forager" in hand
    And Alice has "Lightning Bolt" in graveyard
    When Alice casts "Halo Forager"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 1
    And Alice answers "may" with no
    Then Alice has "Lightning Bolt" in graveyard
    And Bob has 20 life

  @proves:halo-forager
  Scenario: The spell is exiled if it is countered
    Given Alice controls 4 "Island", "Swamp"
    And Alice has "Halo Forager" in hand
    And Alice has "Lightning Bolt" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Halo Forager"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 1
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with Bob
    And Bob casts "Counterspell" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has "Lightning Bolt" in exile
    And Bob has "Counterspell" in graveyard
    And Bob has 20 life

  @proves:halo-forager
  Scenario: Returned to hand, the card is free of the exile
    Given Alice controls 3 "Island", "Swamp", 2 "Island"
    And Alice has "Halo Forager", "Unsubstantiate", "Mountain" in hand
    And Alice has "Lightning Bolt" in graveyard
    When Alice casts "Halo Forager"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 1
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with Bob
    And Alice casts "Unsubstantiate" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has "Lightning Bolt" in hand
    When Alice plays "Mountain"
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Alice has "Lightning Bolt" in graveyard

  @proves:halo-forager
  Scenario: A sorcery of another mana value is no target
    Given Alice has "Halo Forager" in hand
    And Alice controls 4 "Underground Sea"
    And Bob has "Lightning Bolt", "Raise Dead", "Sinkhole" in graveyard
    When Alice casts "Halo Forager"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 1
    Then Alice is asked "target" with options "Lightning Bolt", "Raise Dead"
