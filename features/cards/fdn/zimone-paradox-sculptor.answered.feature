Feature: Zimone, Paradox Sculptor

  @answered @model-labelled @proves:zimone-paradox-sculptor
  Scenario: After Alice activates Zimone, Paradox Sculptor targeting Grizzly Bears, Merfolk of the Pearl Trident, Zimone, Paradox Sculptor is tapped
    Given Alice controls "Zimone, Paradox Sculptor", "Grizzly Bears", "Merfolk of the Pearl Trident", "Island", "Forest"
    And Bob controls "Ornithopter"
    When the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    And Alice can answer "target" with "Zimone, Paradox Sculptor"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Ornithopter"
    And Alice can answer "target" with "Zimone, Paradox Sculptor", "Grizzly Bears"
    And Alice cannot answer "target" with "Zimone, Paradox Sculptor", "Grizzly Bears", "Merfolk of the Pearl Trident"
    When Alice answers "target" with "Zimone, Paradox Sculptor", "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice can activate "Zimone, Paradox Sculptor" targeting "Grizzly Bears", "Merfolk of the Pearl Trident"
    And Alice cannot activate "Zimone, Paradox Sculptor" targeting "Ornithopter"
    And Alice can activate "Zimone, Paradox Sculptor" targeting "Zimone, Paradox Sculptor"
    And Alice cannot activate "Zimone, Paradox Sculptor" targeting "Island"
    And Alice cannot activate "Zimone, Paradox Sculptor" targeting "Zimone, Paradox Sculptor", "Grizzly Bears", "Merfolk of the Pearl Trident"
    When Alice activates "Zimone, Paradox Sculptor" targeting "Grizzly Bears", "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Merfolk of the Pearl Trident" is 3/3
    And Alice controls 2 tapped lands
    And "Zimone, Paradox Sculptor" is tapped

  @answered @model-labelled @proves:zimone-paradox-sculptor
  Scenario: Alice can activate Zimone, Paradox Sculptor targeting Bonesplitter
    Given Alice controls "Zimone, Paradox Sculptor", "Island", "Forest", "Scathe Zombies", "Bonesplitter"
    Then Alice can activate "Zimone, Paradox Sculptor" targeting "Bonesplitter"

  @answered @model-labelled @proves:zimone-paradox-sculptor
  Scenario: Bob can decline to attack
    Given it is Bob's precombat main phase
    And Alice controls "Zimone, Paradox Sculptor"
    Then Bob can decline to attack
