Feature: Whisper, Blood Liturgist

  @answered @model-labelled @proves:whisper-blood-liturgist
  Scenario: After Alice activates Whisper, Blood Liturgist targeting Scathe Zombies in graveyard, Whisper, Blood Liturgist is tapped
    Given Alice controls "Whisper, Blood Liturgist", "Craw Wurm", "Grizzly Bears"
    And Alice has "Scathe Zombies" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice can activate "Whisper, Blood Liturgist" targeting "Scathe Zombies" in graveyard
    And Alice cannot activate "Whisper, Blood Liturgist" targeting Bob's "Grizzly Bears" in graveyard
    When Alice activates "Whisper, Blood Liturgist" targeting "Scathe Zombies" in graveyard
    Then Alice is asked "sacrifice"
    And Alice can answer "sacrifice" with "Whisper, Blood Liturgist", "Craw Wurm"
    When Alice answers "sacrifice" with "Craw Wurm", Alice's "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Scathe Zombies"
    And "Whisper, Blood Liturgist" is tapped

  @answered @model-labelled @proves:whisper-blood-liturgist
  Scenario: Alice cannot activate Whisper, Blood Liturgist
    Given Alice controls "Whisper, Blood Liturgist", "Grizzly Bears"
    And Alice has "Bonesplitter" in graveyard
    Then Alice cannot activate "Whisper, Blood Liturgist"

  @answered @model-labelled @proves:whisper-blood-liturgist
  Scenario: After Alice activates Whisper, Blood Liturgist targeting Obsianus Golem in graveyard, Alice cannot answer sacrifice with Whisper, Blood Liturgist, Sky Skiff
    Given Alice controls "Whisper, Blood Liturgist", "Sky Skiff", "Grizzly Bears", "Scathe Zombies"
    And Alice has "Obsianus Golem" in graveyard
    When Alice activates "Whisper, Blood Liturgist" targeting "Obsianus Golem" in graveyard
    Then Alice cannot answer "sacrifice" with "Whisper, Blood Liturgist", "Sky Skiff"
