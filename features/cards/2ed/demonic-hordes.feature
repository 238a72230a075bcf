Feature: Demonic Hordes

  @proves:demonic-hordes
  Scenario: It taps to destroy a land
    Given Alice controls "Demonic Hordes"
    And Bob controls "Forest", "Island", "Sol Ring"
    Then Alice cannot activate "Demonic Hordes" targeting "Sol Ring" because of target
    When Alice activates "Demonic Hordes" targeting "Forest"
    And the stack resolves
    Then Bob has "Forest" in graveyard
    And Bob controls "Island"
    And "Demonic Hordes" is tapped

  @proves:demonic-hordes
  Scenario: Three black mana in the upkeep keeps it content
    Given it is Bob's end step
    And Alice controls "Demonic Hordes", 4 "Swamp"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then "Demonic Hordes" is untapped
    And Alice controls 3 tapped "Swamp", 1 untapped "Swamp"
    When the game advances to Bob's upkeep
    Then the stack is empty

  @proves:demonic-hordes
  Scenario: Unpaid, it taps and the opponent picks a land for you to sacrifice
    Given it is Bob's end step
    And Alice controls "Demonic Hordes", 3 "Swamp", "Badlands", "Sol Ring"
    And Bob controls "Forest"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Sol Ring"
    And Bob cannot answer "choose" with "Forest"
    When Bob answers "choose" with "Badlands"
    Then "Demonic Hordes" is tapped
    And Alice has "Badlands" in graveyard
    And Alice controls 3 untapped "Swamp"
    And Bob controls "Forest"

  @proves:demonic-hordes
  Scenario: Other colors don't pay the upkeep
    Given it is Bob's end step
    And Alice controls "Demonic Hordes", 2 "Swamp", "Forest"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Bob answers "choose" with "Forest"
    Then "Demonic Hordes" is tapped
    And Alice has "Forest" in graveyard

  @proves:demonic-hordes
  Scenario: Tapping it in response doesn't save your land
    Given it is Bob's end step
    And Alice controls "Demonic Hordes", "Swamp"
    And Bob controls "Forest"
    When the game advances to Alice's upkeep
    And Alice activates "Demonic Hordes" targeting "Forest"
    And the stack resolves
    Then Alice has "Swamp" in graveyard
    And Bob has "Forest" in graveyard

  @proves:demonic-hordes
  Scenario: With several opponents, its controller picks the one who chooses the land
    Given the players are Alice, Bob and Carol
    And it is Carol's end step
    And Alice controls "Demonic Hordes", "Forest", "Island"
    When the turn ends
    And the stack resolves
    Then Alice is asked "choose" with options Bob, Carol
    When Alice answers "choose" with Carol
    And Carol answers "choose" with "Island"
    Then Alice has "Island" in graveyard
    And Alice controls "Forest"
    And Bob was never asked "choose"
