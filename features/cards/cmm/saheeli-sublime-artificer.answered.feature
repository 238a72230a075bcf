Feature: Saheeli, Sublime Artificer

  @answered @model-labelled @proves:saheeli-sublime-artificer
  Scenario: After Alice activates Saheeli, Sublime Artificer targeting Sky Skiff then Merfolk of the Pearl Trident, Alice controls 2 Merfolk of the Pearl Trident
    Given it is Bob's precombat main phase
    And Alice controls "Saheeli, Sublime Artificer", "Merfolk of the Pearl Trident", 2 "Island", "Fountain of Youth"
    And Alice has "Sky Skiff" in hand
    And Bob controls "Swamp", "Memnite"
    And Bob has "Unholy Strength" in hand
    When Bob casts "Unholy Strength" targeting "Memnite"
    And the game advances to Alice's precombat main phase
    Then Alice controls no "Servo Token"
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice's "Servo Token" is 1/1
    And Alice can activate "Saheeli, Sublime Artificer" targeting "Sky Skiff" then "Merfolk of the Pearl Trident"
    And Alice cannot activate "Saheeli, Sublime Artificer" targeting "Sky Skiff" then "Memnite"
    And Alice cannot activate "Saheeli, Sublime Artificer" targeting "Sky Skiff" then "Sky Skiff"
    And Bob controls no "Servo Token"
    And Alice's "Servo Token" is an artifact
    And Alice's "Servo Token" is a creature
    And Alice cannot activate "Saheeli, Sublime Artificer" targeting "Saheeli, Sublime Artificer"
    And Alice cannot activate "Saheeli, Sublime Artificer" targeting "Memnite"
    And Alice cannot activate "Saheeli, Sublime Artificer" targeting "Sky Skiff" then "Saheeli, Sublime Artificer"
    And Alice can activate "Saheeli, Sublime Artificer" targeting "Sky Skiff" then "Fountain of Youth"
    When Alice activates "Saheeli, Sublime Artificer" targeting "Sky Skiff" then "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice controls 1 "Servo Token"
    And "Saheeli, Sublime Artificer" has 3 loyalty counters
    And Alice controls 2 "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:saheeli-sublime-artificer
  Scenario: After Alice activates Saheeli, Sublime Artificer targeting Obsianus Golem then Enormous Baloth, Alice controls 1 Obsianus Golem by Bob's upkeep
    Given Alice controls "Saheeli, Sublime Artificer", "Obsianus Golem", "Enormous Baloth"
    Then Alice cannot activate "Saheeli, Sublime Artificer" targeting "Obsianus Golem" then "Obsianus Golem"
    When Alice activates "Saheeli, Sublime Artificer" targeting "Obsianus Golem" then "Enormous Baloth"
    And the game advances to Bob's upkeep
    Then Alice controls 1 "Obsianus Golem"

  @answered @model-labelled @proves:saheeli-sublime-artificer
  Scenario: After Alice casts Grizzly Bears, Alice controls no Servo Token
    Given Alice controls "Saheeli, Sublime Artificer", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls no "Servo Token"
