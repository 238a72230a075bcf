Feature: Boseiju, Who Endures

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice activates ability 2 of Boseiju, Who Endures in hand targeting Darksteel Citadel, Alice controls 1 tapped land
    Given Alice controls "Forest", "Isamaru, Hound of Konda", "Fountain of Youth"
    And Alice has "Boseiju, Who Endures" in hand
    And Bob controls "Barktooth Warbeard", "Darksteel Citadel", "Ornithopter"
    Then Alice can activate ability 2 of "Boseiju, Who Endures" in hand
    And Alice cannot activate ability 2 of "Boseiju, Who Endures" in hand targeting "Barktooth Warbeard"
    And Alice cannot activate ability 2 of "Boseiju, Who Endures" in hand targeting "Fountain of Youth"
    And Alice can activate ability 2 of "Boseiju, Who Endures" in hand targeting "Ornithopter"
    And Alice can activate ability 2 of "Boseiju, Who Endures" in hand targeting "Darksteel Citadel"
    When Alice activates ability 2 of "Boseiju, Who Endures" in hand targeting "Darksteel Citadel"
    Then Alice has 1 "Boseiju, Who Endures" in graveyard
    When the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with no
    Then Bob's library was not shuffled
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice activates ability 2 of Boseiju, Who Endures in hand targeting Seal of Strength, Alice's library was not shuffled
    Given Alice controls 2 "Forest", "Garruk Wildspeaker", "Nyxborn Courser"
    And Alice has "Boseiju, Who Endures" in hand
    And Alice has "Plains" on top of her library
    And Bob controls "Isamaru, Hound of Konda", "Seal of Strength"
    And Bob has "Forest" on top of his library
    Then Alice can activate ability 2 of "Boseiju, Who Endures" in hand
    And Alice cannot activate ability 2 of "Boseiju, Who Endures" in hand targeting "Nyxborn Courser"
    When Alice activates ability 2 of "Boseiju, Who Endures" in hand targeting "Seal of Strength"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "search"
    And Bob cannot answer "search" with "Plains" in library
    When Bob answers "search" with Bob's "Forest"
    Then Alice controls 2 tapped lands
    And Bob controls 1 "Forest"
    And Bob's library was shuffled
    And Bob has 1 "Seal of Strength" in graveyard
    And Alice's library was not shuffled

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice plays Boseiju, Who Endures and Alice taps Boseiju, Who Endures for {G}, Alice has {G} in her mana pool
    Given Alice controls "Forest", "Darksteel Citadel"
    And Alice has "Boseiju, Who Endures" in hand
    Then Alice cannot activate ability 2 of "Boseiju, Who Endures" in hand
    When Alice plays "Boseiju, Who Endures"
    Then Alice can tap "Boseiju, Who Endures" for {G}
    When Alice taps "Boseiju, Who Endures" for {G}
    Then Bob has no mana in his mana pool
    And "Boseiju, Who Endures" is tapped
    And Alice has {G} in her mana pool

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice activates ability 2 of Boseiju, Who Endures in hand targeting Firdoch Core, Carol controls 1 Mountain
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest"
    And Alice has "Boseiju, Who Endures" in hand
    And Carol controls "Firdoch Core"
    And Carol has "Mountain" on top of her library
    Then Alice can activate ability 2 of "Boseiju, Who Endures" in hand
    When Alice activates ability 2 of "Boseiju, Who Endures" in hand targeting "Firdoch Core"
    And the stack resolves
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol is asked "search"
    When Carol answers "search" with "Mountain"
    Then Bob's library was not shuffled
    And Carol controls 1 "Mountain"

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: Alice cannot activate ability 2 of Boseiju, Who Endures in hand targeting Plains
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest"
    And Alice has "Boseiju, Who Endures" in hand
    And Bob controls "Plains"
    And Carol controls "Taiga"
    Then Alice can activate ability 2 of "Boseiju, Who Endures" in hand
    And Alice cannot activate ability 2 of "Boseiju, Who Endures" in hand targeting "Plains"

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice activates ability 2 of Boseiju, Who Endures in hand targeting Bonesplitter, Carol cannot answer search with Bob's Mountain in library
    Given the players are Alice, Bob and Carol
    And Alice controls "Forest", "Isamaru, Hound of Konda"
    And Alice has "Boseiju, Who Endures" in hand
    And Bob has "Mountain" on top of his library
    And Carol controls "Bonesplitter"
    And Carol has "Mountain" on top of her library
    When Alice activates ability 2 of "Boseiju, Who Endures" in hand targeting "Bonesplitter"
    And the stack resolves
    And Carol answers "may" with yes
    Then Carol cannot answer "search" with Bob's "Mountain" in library

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice activates ability 2 of Boseiju, Who Endures in hand targeting Bob's Darksteel Citadel, Bob cannot answer search with Bob's Darksteel Citadel in library
    Given Alice controls 2 "Forest"
    And Alice has "Boseiju, Who Endures" in hand
    And Bob controls "Darksteel Citadel"
    And Bob has "Mountain", "Darksteel Citadel" on top of his library
    When Alice activates ability 2 of "Boseiju, Who Endures" in hand targeting Bob's "Darksteel Citadel"
    And the top of the stack resolves
    And Bob answers "may" with yes
    Then Bob cannot answer "search" with Bob's "Darksteel Citadel" in library

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice activates ability 2 of Boseiju, Who Endures in hand targeting Nyxborn Courser, Bob's library was shuffled
    Given Alice controls 2 "Forest"
    And Alice has "Boseiju, Who Endures" in hand
    And Bob controls "Nyxborn Courser"
    And Bob has "Forest" on top of his library
    And "Nyxborn Courser" is owned by Alice
    When Alice activates ability 2 of "Boseiju, Who Endures" in hand targeting "Nyxborn Courser"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "search"
    When Bob answers "search" with Bob's "Forest"
    Then Alice controls 2 "Forest"
    And Bob's library was shuffled

  @answered @model-labelled @proves:boseiju-who-endures
  Scenario: After Alice activates ability 2 of Boseiju, Who Endures in hand targeting Treasure Token, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "Boseiju, Who Endures", "Air Elemental" in hand
    And Bob controls "Treasure Token of Strike It Rich"
    When Alice activates ability 2 of "Boseiju, Who Endures" in hand targeting "Treasure Token"
    Then Alice has priority
