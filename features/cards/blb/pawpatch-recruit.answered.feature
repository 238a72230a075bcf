Feature: Pawpatch Recruit

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: Pawpatch Recruit has trample
    Given Alice controls "Pawpatch Recruit"
    Then "Pawpatch Recruit" has offspring
    And "Pawpatch Recruit" has trample

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: After Alice casts Pawpatch Recruit using offspring, Alice controls 3 tapped lands
    Given Alice controls 3 "Forest"
    And Alice has "Pawpatch Recruit" in hand
    Then Alice can cast "Pawpatch Recruit" using offspring
    When Alice casts "Pawpatch Recruit" using offspring
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: After Bob activates Prodigal Sorcerer targeting Grizzly Bears, Pawpatch Recruit is 3/2
    Given the players are Alice, Bob and Carol
    And Alice controls "Pawpatch Recruit", "Scathe Zombies", "Grizzly Bears", "Seal of Strength"
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Grizzly Bears"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Seal of Strength"
    And Alice cannot answer "target" with "Prodigal Sorcerer"
    And Alice cannot answer "target" with "Grizzly Bears"
    When Alice answers "target" with "Pawpatch Recruit"
    And the stack resolves
    Then "Pawpatch Recruit" is 3/2

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: After Bob casts Burst of Energy targeting Grizzly Bears, Bob has priority
    Given Alice controls "Pawpatch Recruit", "Grizzly Bears"
    And Bob controls "Plains"
    And Bob has "Burst of Energy" in hand
    When Bob casts "Burst of Energy" targeting "Grizzly Bears"
    Then Bob has priority

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: After Bob casts Shock targeting Drake Token, Pawpatch Recruit triggered 0 times
    Given Alice controls "Pawpatch Recruit"
    And Bob controls "Drake Token of Talrand's Invocation", "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Drake Token"
    Then "Pawpatch Recruit" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: After Bob casts Cancel targeting Grizzly Bears on the stack, Pawpatch Recruit triggered 0 times
    Given Alice controls "Pawpatch Recruit", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls "Forest", 2 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Grizzly Bears"
    And Bob casts "Cancel" targeting "Grizzly Bears" on the stack
    Then "Pawpatch Recruit" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: After Bob casts Burst of Energy targeting Island, Pawpatch Recruit triggered 0 times
    Given Alice controls "Pawpatch Recruit", "Island"
    And Bob controls "Plains"
    And Bob has "Burst of Energy" in hand
    When Bob casts "Burst of Energy" targeting "Island"
    Then "Pawpatch Recruit" triggered 0 times
    And Bob has priority
