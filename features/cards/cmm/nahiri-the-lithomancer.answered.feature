Feature: Nahiri, the Lithomancer

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 3 of Nahiri, the Lithomancer and Alice activates ability 2 of Nahiri, the Lithomancer, Nahiri, the Lithomancer has 5 loyalty counters
    Given Alice controls "Nahiri, the Lithomancer", "Bonesplitter"
    And Bob controls "Bonesplitter"
    And "Nahiri, the Lithomancer" has 15 loyalty
    Then Alice can activate ability 3 of "Nahiri, the Lithomancer"
    And "Nahiri, the Lithomancer" has can be your commander
    When Alice activates ability 3 of "Nahiri, the Lithomancer"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Stoneforged Blade"
    And Bob controls no "Stoneforged Blade"
    And Alice's "Stoneforged Blade" has indestructible
    When Alice activates ability 1 of "Nahiri, the Lithomancer"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Nahiri, the Lithomancer"
    And Alice cannot answer "choose" with Bob's "Bonesplitter"
    When Alice answers "choose" with Alice's "Bonesplitter"
    Then Alice's "Bonesplitter" is attached to Alice's "Kor Soldier Token"
    And Alice's "Kor Soldier Token" is 3/1
    And Alice's "Kor Soldier Token" is white
    And Alice can use equip of "Stoneforged Blade"
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Nahiri, the Lithomancer"
    Then "Nahiri, the Lithomancer" has 5 loyalty counters
    And Alice has priority

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 2 of Nahiri, the Lithomancer and Alice activates ability 1 of Nahiri, the Lithomancer, Alice controls 1 Kor Soldier Token
    Given Alice controls "Nahiri, the Lithomancer"
    And Alice has "Bonesplitter" in graveyard
    When Alice activates ability 2 of "Nahiri, the Lithomancer"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Bonesplitter"
    When the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Nahiri, the Lithomancer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 1 "Kor Soldier Token"

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 3 of Nahiri, the Lithomancer and Alice activates ability 1 of Nahiri, the Lithomancer, Alice's Kor Soldier Token has double strike
    Given Alice controls "Nahiri, the Lithomancer"
    And "Nahiri, the Lithomancer" has 15 loyalty
    When Alice activates ability 3 of "Nahiri, the Lithomancer"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Nahiri, the Lithomancer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Kor Soldier Token" is 6/6
    And Alice's "Kor Soldier Token" has double strike

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 2 of Nahiri, the Lithomancer and Alice activates ability 1 of Nahiri, the Lithomancer, Bob controls no Kor Soldier Token
    Given Alice controls "Nahiri, the Lithomancer"
    And Alice has "Bonesplitter", "Obsianus Golem", "Echo Circlet" in graveyard
    And Bob has "Bonesplitter" in graveyard
    When Alice activates ability 2 of "Nahiri, the Lithomancer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Obsianus Golem" in graveyard
    And Alice cannot answer "choose" with Bob's "Bonesplitter" in graveyard
    When Alice answers "choose" with Alice's "Bonesplitter" in graveyard
    And the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Nahiri, the Lithomancer"
    And the stack resolves
    And Alice answers "may" with no
    Then Bob controls no "Kor Soldier Token"

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 2 of Nahiri, the Lithomancer, Alice has priority
    Given Alice controls "Nahiri, the Lithomancer"
    And Alice has "Echo Circlet", "Bonesplitter" in graveyard
    When Alice activates ability 2 of "Nahiri, the Lithomancer"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Echo Circlet" in graveyard
    Then Alice has priority

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 1 of Nahiri, the Lithomancer, Alice has priority
    Given Alice controls "Nahiri, the Lithomancer", "Bonesplitter", "Echo Circlet"
    When Alice activates ability 1 of "Nahiri, the Lithomancer"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Bonesplitter"
    Then Alice has priority

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 1 of Nahiri, the Lithomancer and Alice activates ability 2 of Nahiri, the Lithomancer, Alice is asked may
    Given Alice controls "Nahiri, the Lithomancer", "Bonesplitter", "Echo Circlet"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice activates ability 1 of "Nahiri, the Lithomancer"
    And Bob casts "Boomerang" targeting "Bonesplitter"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Nahiri, the Lithomancer"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:nahiri-the-lithomancer
  Scenario: After Alice activates ability 2 of Nahiri, the Lithomancer and Alice casts Boomerang, Alice has priority
    Given Alice controls "Nahiri, the Lithomancer", 2 "Island"
    And Alice has "Boomerang" in hand
    And Bob controls "Echo Circlet"
    When Alice activates ability 2 of "Nahiri, the Lithomancer"
    And Alice casts "Boomerang" targeting "Echo Circlet"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has priority
