Feature: Rabid Gnaw

  @answered @model-labelled @proves:rabid-gnaw
  Scenario: After Alice casts Rabid Gnaw targeting Soldier Token then Bob's Grizzly Bears, Alice controls 1 Soldier Token
    Given Alice controls 2 "Mountain", "Grizzly Bears", "Soldier Token of Raise the Alarm"
    And Alice has "Rabid Gnaw" in hand
    And Bob controls "Grizzly Bears"
    Then Alice can cast "Rabid Gnaw" targeting "Soldier Token" then Bob's "Grizzly Bears"
    And Alice cannot cast "Rabid Gnaw" targeting "Mountain"
    And Alice cannot cast "Rabid Gnaw" targeting Bob's "Grizzly Bears"
    And Alice cannot cast "Rabid Gnaw" targeting "Soldier Token" then Alice's "Grizzly Bears"
    When Alice casts "Rabid Gnaw" targeting "Soldier Token" then Bob's "Grizzly Bears"
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in graveyard
    And "Soldier Token" is 2/1
    And Alice's "Grizzly Bears" is 2/2
    And Alice controls 1 "Soldier Token"

  @answered @model-labelled @proves:rabid-gnaw
  Scenario: After Alice casts Rabid Gnaw targeting Craw Wurm then Savannah Lions, Craw Wurm is 6/4 by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain", "Craw Wurm"
    And Alice has "Rabid Gnaw" in hand
    And Bob controls "Plains"
    And Carol controls "Savannah Lions"
    Then Alice cannot cast "Rabid Gnaw" targeting "Craw Wurm" then "Plains"
    And Alice can cast "Rabid Gnaw"
    When Alice casts "Rabid Gnaw" targeting "Craw Wurm" then "Savannah Lions"
    And the game advances to Alice's upkeep
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:rabid-gnaw
  Scenario: After Alice casts Rabid Gnaw targeting Alice's Child of Night then Bob's Child of Night, Alice has 23 life
    Given Alice controls 2 "Mountain", "Child of Night"
    And Alice has "Rabid Gnaw" in hand
    And Bob controls "Child of Night"
    When Alice casts "Rabid Gnaw" targeting Alice's "Child of Night" then Bob's "Child of Night"
    And the stack resolves
    Then Alice has 23 life
