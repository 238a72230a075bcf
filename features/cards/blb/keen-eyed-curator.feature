Feature: Keen-Eyed Curator

  @proves:keen-eyed-curator
  Scenario: Four types make it large, for as long as they stay in exile
    Given Alice controls "Keen-Eyed Curator", 2 "Forest"
    And Bob controls "Plains"
    And Bob has "Pull from Eternity" in hand
    And Bob has "Memnite", "Tarfire" in graveyard
    When Alice activates "Keen-Eyed Curator" targeting "Memnite" in graveyard
    And the stack resolves
    And Alice activates "Keen-Eyed Curator" targeting "Tarfire" in graveyard
    And the stack resolves
    Then "Keen-Eyed Curator" is 7/7
    And "Keen-Eyed Curator" has trample
    When Bob casts "Pull from Eternity" targeting "Memnite" in exile
    And the stack resolves
    Then "Keen-Eyed Curator" is 3/3
