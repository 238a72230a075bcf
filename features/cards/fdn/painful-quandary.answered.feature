Feature: Painful Quandary

  @answered @model-labelled @proves:painful-quandary
  Scenario: After Bob casts Grizzly Bears, Bob is asked discard
    Given it is Bob's precombat main phase
    And Alice controls "Painful Quandary"
    And Alice has 4 "Hill Giant", 3 "Grizzly Bears", "Air Elemental", "Craw Wurm", "Merfolk of the Pearl Trident", "Giant Growth" in hand
    And Bob controls 2 "Forest", 2 "Swamp"
    And Bob has "Reach Through Mists", 5 "Grizzly Bears", "Lava Spike", 3 "Scathe Zombies", 2 "Savannah Lions", "Greed" in hand
    When Bob casts "Greed"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with no
    Then Bob has 15 life
    And Alice has 20 life
    When the game advances to Bob's precombat main phase
    And Bob answers "discard" with "Reach Through Mists", Bob's "Grizzly Bears", Bob's "Grizzly Bears", "Scathe Zombies", "Savannah Lions"
    And Alice answers "discard" with "Hill Giant", "Hill Giant", Alice's "Grizzly Bears", "Air Elemental", "Merfolk of the Pearl Trident"
    And Bob casts "Grizzly Bears"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "discard"

  @answered @model-labelled @proves:painful-quandary
  Scenario: After Alice casts Painful Quandary and Alice casts Ancient Brontodon, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Swamp", 6 "Forest"
    And Alice has "Painful Quandary", "Ancient Brontodon" in hand
    When Alice casts "Painful Quandary"
    And the stack resolves
    And Alice casts "Ancient Brontodon"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:painful-quandary
  Scenario: After Alice casts Painful Quandary and Bob casts Shock, Bob is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Painful Quandary" in hand
    And Bob controls "Mountain"
    And Bob has "Dryad Arbor", "Ornithopter", "Shock" in hand
    When Alice casts "Painful Quandary"
    And the game advances to Bob's precombat main phase
    And Bob casts "Ornithopter"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "discard" with "Dryad Arbor"
    And the game advances to Carol's precombat main phase
    And Bob casts "Shock" targeting "Ornithopter"
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:painful-quandary
  Scenario: After Carol casts Shock targeting Bob, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Painful Quandary"
    And Carol controls "Mountain"
    And Carol has "Shock" in hand
    When Carol casts "Shock" targeting Bob
    And the stack resolves
    Then Bob has 18 life
