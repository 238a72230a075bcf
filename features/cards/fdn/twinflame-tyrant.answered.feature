Feature: Twinflame Tyrant

  @answered @model-labelled @proves:twinflame-tyrant
  Scenario: After Alice casts Twinflame Tyrant and Alice casts Soul's Fire, Bob has 12 life
    Given Alice controls 11 "Mountain", "Obsianus Golem"
    And Alice has "Twinflame Tyrant", 2 "Soul's Fire" in hand
    When Alice casts "Twinflame Tyrant"
    And the stack resolves
    Then "Twinflame Tyrant" has flying
    When Alice casts "Soul's Fire" targeting "Obsianus Golem" then Bob
    And Alice casts "Soul's Fire" targeting "Obsianus Golem" then "Obsianus Golem"
    And the stack resolves
    Then Bob has 12 life

  @answered @model-labelled @proves:twinflame-tyrant
  Scenario: After Alice casts Rabid Bite targeting Merfolk of the Pearl Trident then Pearled Unicorn, Bob has 1 Pearled Unicorn in graveyard
    Given Alice controls "Twinflame Tyrant", 2 "Forest", "Merfolk of the Pearl Trident"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Air Elemental", 3 "Mountain", "Pearled Unicorn"
    And Bob has "Soul's Fire" in hand
    When Bob casts "Soul's Fire" targeting "Air Elemental" then Bob
    And the game advances to Alice's precombat main phase
    Then Bob has 16 life
    When Alice casts "Rabid Bite" targeting "Merfolk of the Pearl Trident" then "Pearled Unicorn"
    And the stack resolves
    Then Bob has 1 "Pearled Unicorn" in graveyard

  @answered @model-labelled @proves:twinflame-tyrant
  Scenario: After Alice attacks Bob with Hill Giant, Bob has 14 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Twinflame Tyrant", "Hill Giant"
    When Alice attacks Bob with "Hill Giant"
    And combat ends
    Then Bob has 14 life

  @answered @model-labelled @proves:twinflame-tyrant
  Scenario: After Alice casts Rabid Bite targeting Merfolk of the Pearl Trident then Craw Wurm, Craw Wurm has 2 damage
    Given the players are Alice, Bob and Carol
    And Alice controls "Twinflame Tyrant", "Merfolk of the Pearl Trident", 2 "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Rabid Bite" targeting "Merfolk of the Pearl Trident" then "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 2 damage

  @answered @model-labelled @proves:twinflame-tyrant
  Scenario: After Alice uses cycling of Jund Sojourners in hand, Alice has 19 life
    Given Alice controls "Twinflame Tyrant", 3 "Mountain"
    And Alice has "Jund Sojourners" in hand
    When Alice uses cycling of "Jund Sojourners" in hand
    And Alice answers "target" with Alice
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 19 life
