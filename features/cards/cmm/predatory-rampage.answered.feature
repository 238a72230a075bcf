Feature: Predatory Rampage

  @answered @model-labelled @proves:predatory-rampage
  Scenario: After Alice casts Predatory Rampage and Bob blocks Alice's Craw Wurm with Craw Wurm, Craw Wurm, Hill Giant, Air Elemental, Isamaru, Hound of Konda is 2/2 by Alice's precombat main phase
    Given Alice controls 5 "Forest", "Isamaru, Hound of Konda", "Craw Wurm"
    And Alice has "Predatory Rampage" in hand
    And Bob controls 2 "Craw Wurm", "Air Elemental", "Hill Giant"
    When Alice casts "Predatory Rampage"
    And Alice attacks with "Craw Wurm", "Isamaru, Hound of Konda"
    Then "Isamaru, Hound of Konda" is 5/5
    And Bob cannot decline to block
    When Bob blocks Alice's "Craw Wurm" with "Craw Wurm", "Craw Wurm", "Hill Giant", "Air Elemental"
    And combat ends
    And Alice answers "combat-damage" with 2 to Bob's "Craw Wurm", 4 to Bob's "Craw Wurm", 2 to "Hill Giant", 1 to "Air Elemental"
    Then Bob has 1 "Craw Wurm" in graveyard
    When the game advances to Alice's precombat main phase
    Then "Isamaru, Hound of Konda" is 2/2

  @answered @model-labelled @proves:predatory-rampage
  Scenario: After Alice casts Predatory Rampage and Carol attacks Bob with Hill Giant, Bob can decline to block
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Forest"
    And Alice has "Predatory Rampage" in hand
    And Bob controls "Savannah Lions"
    And Carol controls "Hill Giant"
    When Alice casts "Predatory Rampage"
    And the game advances to Carol's beginning of combat
    And Carol attacks Bob with "Hill Giant"
    Then Bob can decline to block

  @answered @model-labelled @proves:predatory-rampage
  Scenario: After Alice casts Predatory Rampage and Alice attacks Bob with Savannah Lions, Bob cannot decline to block
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Forest", "Savannah Lions"
    And Alice has "Predatory Rampage" in hand
    And Bob controls 2 "Grizzly Bears", "Craw Wurm"
    When Alice casts "Predatory Rampage"
    And Alice attacks Bob with "Savannah Lions"
    Then Bob cannot decline to block

  @answered @model-labelled @proves:predatory-rampage
  Scenario: After Alice casts Predatory Rampage and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 6 "Forest", "Darksteel Citadel"
    And Alice has "Predatory Rampage", "Animate Land" in hand
    When Alice casts "Predatory Rampage"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the top of the stack resolves
    Then "Darksteel Citadel" is 3/3

  @answered @model-labelled @proves:predatory-rampage
  Scenario: After Alice casts Predatory Rampage and Alice attacks Carol with Fire Elemental, Pearled Unicorn, Carol cannot decline to block
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Forest", "Fire Elemental", "Pearled Unicorn"
    And Alice has "Predatory Rampage" in hand
    And Carol controls "Hill Giant", "Grizzly Bears", "Scryb Sprites", "Craw Wurm"
    When Alice casts "Predatory Rampage"
    And Alice attacks Carol with "Fire Elemental", "Pearled Unicorn"
    Then Carol cannot decline to block
