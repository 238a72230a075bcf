Feature: Spikeshot Goblin

  @answered @model-labelled @proves:spikeshot-goblin
  Scenario: After Alice activates Spikeshot Goblin targeting Bob, Alice controls 1 tapped land
    Given Alice controls "Spikeshot Goblin", "Mountain"
    And Bob controls "Bonesplitter"
    And "Bonesplitter" is attached to "Spikeshot Goblin"
    Then Alice can activate "Spikeshot Goblin" targeting Bob
    And Alice can activate "Spikeshot Goblin" targeting "Spikeshot Goblin"
    When Alice activates "Spikeshot Goblin" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And "Spikeshot Goblin" is tapped
    And Alice controls 1 tapped land
