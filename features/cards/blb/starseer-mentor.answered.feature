Feature: Starseer Mentor

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Alice casts Angel's Mercy, Bob cannot answer sacrifice with Bob's Plains by Alice's end step
    Given Alice controls "Starseer Mentor", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls "Grizzly Bears", "Air Elemental", "Plains"
    Then "Starseer Mentor" has flying
    And "Starseer Mentor" has vigilance
    When Alice casts "Angel's Mercy"
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with Bob's "Plains"

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Alice casts Lava Axe targeting Alice, Bob is asked may by Alice's precombat main phase
    Given Alice controls "Starseer Mentor", "Plains", 4 "Mountain"
    And Alice has "Lava Axe" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's precombat main phase
    Then Bob is asked "may"

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Alice casts Angel's Mercy, Bob has 20 life by Alice's end step
    Given the players are Alice, Bob and Carol
    And Alice controls "Starseer Mentor", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And the game advances to Alice's end step
    Then Alice is asked "target"
    When Alice answers "target" with Carol
    And the stack resolves
    Then Carol has 17 life
    And Bob has 20 life

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Alice casts Lava Axe targeting Alice, Bob has 1 Hill Giant in graveyard by Alice's end step
    Given Alice controls "Starseer Mentor", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And Bob has "Hill Giant" in hand
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's end step
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Bob casts Lightning Helix targeting Alice, Bob has 23 life by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Starseer Mentor"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the game advances to Alice's precombat main phase
    Then Bob has 23 life

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Alice casts Lightning Helix targeting Alice, Carol is asked may by Alice's end step
    Given the players are Alice, Bob and Carol
    And Alice controls "Starseer Mentor", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    And Carol controls "Merfolk of the Pearl Trident"
    When Alice casts "Lightning Helix" targeting Alice
    And the game advances to Alice's end step
    And Alice answers "target" with Carol
    And the stack resolves
    Then Carol is asked "may"

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Alice casts Lava Axe targeting Bob, Starseer Mentor triggered 0 times by Alice's end step
    Given Alice controls "Starseer Mentor", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Bob
    And the game advances to Alice's end step
    Then "Starseer Mentor" triggered 0 times

  @answered @model-labelled @proves:starseer-mentor
  Scenario: After Alice casts Starseer Mentor and Bob casts Lightning Helix, Bob has 23 life by Bob's end step
    Given Alice controls 4 "Plains", "Swamp", "Hill Giant"
    And Alice has "Starseer Mentor" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Alice casts "Starseer Mentor"
    And Bob casts "Lightning Helix" targeting "Hill Giant"
    And the game advances to Bob's end step
    Then Bob has 23 life
