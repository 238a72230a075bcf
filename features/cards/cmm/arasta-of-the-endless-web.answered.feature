Feature: Arasta of the Endless Web

  @answered @model-labelled @proves:arasta-of-the-endless-web
  Scenario: After Bob casts Giant Growth targeting Air Elemental, Alice's Spider Token has reach
    Given it is Bob's precombat main phase
    And Alice controls "Arasta of the Endless Web"
    And Bob controls "Mountain", "Air Elemental", "Forest"
    And Bob has "Lava Spike", "Giant Growth" in hand
    Then "Arasta of the Endless Web" has reach
    When Bob casts "Lava Spike" targeting Bob
    And Bob casts "Giant Growth" targeting "Air Elemental"
    And the stack resolves
    Then Alice controls 2 "Spider Token"
    And Alice's "Spider Token" is 1/2
    And Alice's "Spider Token" is green
    And Bob controls no "Spider Token"
    And Alice's "Spider Token" has reach

  @answered @model-labelled @proves:arasta-of-the-endless-web
  Scenario: After Bob casts Obsianus Golem, Alice controls no Spider Token
    Given it is Bob's precombat main phase
    And Alice controls "Arasta of the Endless Web"
    And Bob controls 6 "Forest"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And the stack resolves
    Then Alice controls no "Spider Token"

  @answered @model-labelled @proves:arasta-of-the-endless-web
  Scenario: After Alice casts Raise the Alarm, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Arasta of the Endless Web", 2 "Plains"
    And Alice has "Raise the Alarm" in hand
    And Carol controls 4 "Plains"
    And Carol has "Angel's Mercy" in hand
    When Carol casts "Angel's Mercy"
    And Alice casts "Raise the Alarm"
    And the top of the stack resolves
    Then Alice has 1 "Raise the Alarm" in graveyard
    When the top of the stack resolves
    Then Carol has 20 life
    And Bob has priority
