Feature: Abstruse Archaic

  @answered @model-labelled @proves:abstruse-archaic
  Scenario: Abstruse Archaic has vigilance
    Given Alice controls "Abstruse Archaic"
    Then "Abstruse Archaic" has vigilance

  @answered @model-labelled @proves:abstruse-archaic
  Scenario: After Alice activates Prodigal Sorcerer targeting Savannah Lions, Alice cannot activate Abstruse Archaic
    Given Alice controls "Abstruse Archaic", "Forest", "Savannah Lions", "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting "Savannah Lions"
    Then Alice cannot activate "Abstruse Archaic"

  @answered @model-labelled @proves:abstruse-archaic
  Scenario: After Bob uses crew of Sky Skiff, Alice cannot activate Abstruse Archaic
    Given Alice controls "Abstruse Archaic", "Forest"
    And Bob controls "Prodigal Sorcerer", "Sky Skiff", "Craw Wurm", "Llanowar Elves"
    When Bob uses crew of "Sky Skiff"
    And Bob answers "cost" with "Llanowar Elves", "Craw Wurm", "Prodigal Sorcerer"
    Then Alice cannot activate "Abstruse Archaic"

  @answered @model-labelled @proves:abstruse-archaic
  Scenario: After Alice activates Rod of Ruin targeting Alice, Alice can activate Abstruse Archaic
    Given Alice controls "Abstruse Archaic", 2 "Forest", "Rod of Ruin", 2 "Swamp"
    When Alice activates "Rod of Ruin" targeting Alice
    Then Alice can activate "Abstruse Archaic"

  @answered @model-labelled @proves:abstruse-archaic
  Scenario: After Alice activates Rod of Ruin targeting Bob, Alice cannot activate Abstruse Archaic because of cost
    Given Alice controls "Abstruse Archaic", 2 "Forest", "Rod of Ruin", "Island"
    When Alice activates "Rod of Ruin" targeting Bob
    Then Alice cannot activate "Abstruse Archaic" because of cost
