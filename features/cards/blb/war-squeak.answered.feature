Feature: War Squeak

  @answered @model-labelled @proves:war-squeak
  Scenario: After Alice casts War Squeak and Alice attacks with Obsianus Golem, Craw Wurm, Grizzly Bears, Bob cannot block Obsianus Golem with Merfolk of the Pearl Trident
    Given Alice controls "Grizzly Bears", "Mountain", "Obsianus Golem", "Craw Wurm"
    And Alice has "War Squeak" in hand
    And Bob controls "Merfolk of the Pearl Trident", "Ancient Brontodon"
    Then Alice cannot cast "War Squeak" targeting "Mountain"
    And Alice can cast "War Squeak" targeting "Grizzly Bears"
    When Alice casts "War Squeak" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Grizzly Bears"
    When Alice answers "target" with "Merfolk of the Pearl Trident"
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has haste
    When Alice attacks with "Obsianus Golem", "Craw Wurm", "Grizzly Bears"
    Then Bob cannot block "Obsianus Golem" with "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:war-squeak
  Scenario: After Alice casts War Squeak targeting Hill Giant, Alice cannot answer target with Forest
    Given the players are Alice, Bob and Carol
    And Alice controls "Mountain"
    And Alice has "War Squeak" in hand
    And Bob controls "Forest"
    And Carol controls "Hill Giant", "Grizzly Bears"
    When Alice casts "War Squeak" targeting "Hill Giant"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"

  @answered @model-labelled @proves:war-squeak
  Scenario: After Alice casts War Squeak and Alice attacks with Grizzly Bears, Bob can block Grizzly Bears with Craw Wurm
    Given Alice controls "Mountain", "Grizzly Bears"
    And Alice has "War Squeak" in hand
    And Bob controls "Craw Wurm", "Savannah Lions"
    When Alice casts "War Squeak" targeting "Craw Wurm"
    And the stack resolves
    And Alice answers "target" with "Craw Wurm"
    And the game advances to Bob's precombat main phase
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Grizzly Bears"
    Then Bob can block "Grizzly Bears" with "Craw Wurm"
