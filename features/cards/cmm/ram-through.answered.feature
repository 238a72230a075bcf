Feature: Ram Through

  @answered @model-labelled @proves:ram-through
  Scenario: After Alice casts Ram Through targeting Brambleweft Behemoth then Argothian Swine, Carol has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", "Brambleweft Behemoth"
    And Alice has "Ram Through" in hand
    And Bob controls "Scathe Zombies", "Snow-Covered Forest"
    And Carol controls "Argothian Swine"
    Then Alice can cast "Ram Through" targeting "Brambleweft Behemoth" then "Argothian Swine"
    And Alice cannot cast "Ram Through" targeting "Forest"
    And Alice cannot cast "Ram Through" targeting "Scathe Zombies"
    And Alice cannot cast "Ram Through" targeting "Brambleweft Behemoth" then "Snow-Covered Forest"
    And Alice cannot cast "Ram Through" targeting "Brambleweft Behemoth" then "Brambleweft Behemoth"
    When Alice casts "Ram Through" targeting "Brambleweft Behemoth" then "Argothian Swine"
    And the stack resolves
    Then Carol has 17 life

  @answered @model-labelled @proves:ram-through
  Scenario: After Alice casts Ram Through targeting Alice's Savannah Lions then Pearled Unicorn, Bob controls 1 Savannah Lions
    Given Alice controls 2 "Forest", "Savannah Lions"
    And Alice has "Ram Through" in hand
    And Bob controls "Savannah Lions", "Pearled Unicorn"
    When Alice casts "Ram Through" targeting Alice's "Savannah Lions" then "Pearled Unicorn"
    And the stack resolves
    Then Bob has 1 "Pearled Unicorn" in graveyard
    And Bob controls 1 "Savannah Lions"

  @answered @model-labelled @proves:ram-through
  Scenario: After Alice casts Ram Through targeting Obsianus Golem then Grizzly Bears, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", "Obsianus Golem"
    And Alice has "Ram Through" in hand
    And Carol controls "Grizzly Bears"
    When Alice casts "Ram Through" targeting "Obsianus Golem" then "Grizzly Bears"
    And the stack resolves
    Then Carol has 20 life

  @answered @model-labelled @proves:ram-through
  Scenario: After Alice casts Ram Through targeting Argothian Swine then Vault Skirge, Alice has 23 life
    Given Alice controls 2 "Forest", "Argothian Swine", "True Conviction"
    And Alice has "Ram Through" in hand
    And Bob controls "Vault Skirge"
    When Alice casts "Ram Through" targeting "Argothian Swine" then "Vault Skirge"
    And the stack resolves
    Then Alice has 23 life

  @answered @model-labelled @proves:ram-through
  Scenario: After Alice casts Ram Through targeting Brambleweft Behemoth then Grizzly Bears, Bob has 16 life
    Given Alice controls 2 "Forest", "Brambleweft Behemoth", "Spidersilk Armor"
    And Alice has "Ram Through" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Ram Through" targeting "Brambleweft Behemoth" then "Grizzly Bears"
    And the stack resolves
    Then Bob has 16 life

  @answered @model-labelled @proves:ram-through
  Scenario: After Alice casts Ram Through targeting Child of Night then Craw Wurm, Alice has 22 life
    Given Alice controls 2 "Forest", "Child of Night"
    And Alice has "Ram Through" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Ram Through" targeting "Child of Night" then "Craw Wurm"
    And the stack resolves
    Then Alice has 22 life

  @answered @model-labelled @proves:ram-through
  Scenario: After Alice casts Ram Through targeting Argothian Swine then Scryb Sprites, Alice has 20 life
    Given Alice controls 2 "Forest", "Argothian Swine"
    And Alice has "Ram Through" in hand
    And Bob controls "Scryb Sprites"
    And "Scryb Sprites" is owned by Alice
    When Alice casts "Ram Through" targeting "Argothian Swine" then "Scryb Sprites"
    And the stack resolves
    Then Alice has 20 life
