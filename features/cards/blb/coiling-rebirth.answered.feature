Feature: Coiling Rebirth

  @answered @model-labelled @proves:coiling-rebirth
  Scenario: After Alice casts Coiling Rebirth using gift targeting Hill Giant in graveyard, Bob controls no Hill Giant
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Coiling Rebirth" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob has "Obsianus Golem" in graveyard
    Then Alice can cast "Coiling Rebirth" using gift targeting "Hill Giant" in graveyard
    And Alice cannot cast "Coiling Rebirth" using gift targeting "Obsianus Golem" in graveyard
    When Alice casts "Coiling Rebirth" using gift targeting "Hill Giant" in graveyard
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Alice controls 2 "Hill Giant"
    And Bob has 1 cards in hand
    And Carol has 0 cards in hand
    And Bob controls no "Hill Giant"

  @answered @model-labelled @proves:coiling-rebirth
  Scenario: Alice cannot cast Coiling Rebirth
    Given Alice controls 5 "Swamp"
    And Alice has "Coiling Rebirth" in hand
    And Alice has "Swamp" in graveyard
    Then Alice cannot cast "Coiling Rebirth"

  @answered @model-labelled @proves:coiling-rebirth
  Scenario: After Alice casts Coiling Rebirth targeting Merfolk of the Pearl Trident in graveyard, Alice controls 1 Merfolk of the Pearl Trident
    Given Alice controls 5 "Swamp"
    And Alice has "Coiling Rebirth" in hand
    And Alice has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Coiling Rebirth" targeting "Merfolk of the Pearl Trident" in graveyard
    And the stack resolves
    Then Alice controls 1 "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:coiling-rebirth
  Scenario: After Alice casts Coiling Rebirth using gift and Alice attacks with Craw Wurm, Grizzly Bears, Craw Wurm, Bob has 11 life
    Given Alice controls 5 "Swamp", "Grizzly Bears"
    And Alice has "Coiling Rebirth" in hand
    And Alice has "Craw Wurm" in graveyard
    When Alice casts "Coiling Rebirth" using gift targeting "Craw Wurm" in graveyard
    And the game advances to Bob's precombat main phase
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Craw Wurm", "Grizzly Bears", "Craw Wurm"
    And combat ends
    Then Bob has 11 life

  @answered @model-labelled @proves:coiling-rebirth
  Scenario: After Alice casts Coiling Rebirth using gift targeting Isamaru, Hound of Konda in graveyard, Alice has priority
    Given Alice controls 5 "Swamp"
    And Alice has "Coiling Rebirth" in hand
    And Alice has "Isamaru, Hound of Konda" in graveyard
    When Alice casts "Coiling Rebirth" using gift targeting "Isamaru, Hound of Konda" in graveyard
    And the stack resolves
    Then Alice has priority
