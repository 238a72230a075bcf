Feature: Whirler Rogue

  @answered @model-labelled @proves:whirler-rogue
  Scenario: After Alice casts Whirler Rogue and Alice activates Whirler Rogue, Alice can answer cost with Darksteel Citadel, Alice's Thopter Token
    Given Alice controls 4 "Island", "Darksteel Citadel"
    And Alice has "Whirler Rogue" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Whirler Rogue"
    And the stack resolves
    Then Alice controls 2 "Thopter Token"
    And Alice's "Thopter Token" is 1/1
    And Alice can activate "Whirler Rogue"
    And Bob controls no "Thopter Token"
    And Alice's "Thopter Token" is a creature
    And Alice's "Thopter Token" has flying
    And Alice cannot activate "Whirler Rogue" targeting "Island"
    When Alice activates "Whirler Rogue" targeting "Obsianus Golem"
    Then Alice is asked "cost"
    And Alice cannot answer "cost" with "Darksteel Citadel", "Whirler Rogue"
    And Alice can answer "cost" with "Darksteel Citadel", Alice's "Thopter Token"

  @answered @model-labelled @proves:whirler-rogue
  Scenario: After Alice activates Whirler Rogue and Bob attacks with Dryad Arbor, Grizzly Bears, Alice can block Grizzly Bears with Saproling Token
    Given Alice controls "Whirler Rogue", "Darksteel Citadel", "Treasure Token of Strike It Rich", "Saproling Token of Sprout"
    And Bob controls "Dryad Arbor", "Grizzly Bears"
    When Alice activates "Whirler Rogue" targeting "Grizzly Bears"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Dryad Arbor", "Grizzly Bears"
    Then Alice can block "Grizzly Bears" with "Saproling Token"

  @answered @model-labelled @proves:whirler-rogue
  Scenario: After Alice activates Whirler Rogue and Alice attacks with Whirler Rogue, Bob cannot block Whirler Rogue with Obsianus Golem
    Given Alice controls "Whirler Rogue", "Obsianus Golem", "Food Token of Bake into a Pie"
    And Bob controls "Obsianus Golem"
    When Alice activates "Whirler Rogue" targeting "Whirler Rogue"
    And Alice attacks with "Whirler Rogue"
    Then Bob cannot block "Whirler Rogue" with "Obsianus Golem"
