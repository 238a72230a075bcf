Feature: Champion of the Flame

  @answered @model-labelled @proves:champion-of-the-flame
  Scenario: Champion of the Flame has trample
    Given Alice controls "Champion of the Flame", "Holy Strength", "Bonesplitter", "Scathe Zombies"
    And Bob controls "Holy Strength", "Bonesplitter"
    And Alice's "Holy Strength" is attached to "Champion of the Flame"
    And Alice's "Bonesplitter" is attached to "Champion of the Flame"
    And Bob's "Holy Strength" is attached to "Scathe Zombies"
    Then "Champion of the Flame" is 8/7
    And "Champion of the Flame" has trample
