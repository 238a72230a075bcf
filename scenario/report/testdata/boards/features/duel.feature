Feature: Two players

  Scenario: Three attackers, two Auras and three spells
    Given Alice controls 3 "Forest", "Plains", "Serra Angel", "Craw Wurm", "Hill Giant", "Holy Strength", "Regeneration"
    And "Holy Strength" is attached to "Craw Wurm"
    And "Regeneration" is attached to "Hill Giant"
    And Alice has "Giant Growth", "Fog", "Healing Salve" in hand
    And Bob controls 2 "Mountain", 2 "Island", "Giant Spider", "Wall of Stone"
    And Bob has 2 "Lightning Bolt", "Counterspell" in hand
    When Alice attacks with "Serra Angel", "Craw Wurm", "Hill Giant"
    And Bob blocks "Craw Wurm" with "Wall of Stone"
    And Alice casts "Giant Growth" targeting "Serra Angel"
    And Bob casts "Lightning Bolt" targeting "Hill Giant"
    And Bob casts "Lightning Bolt" targeting Alice
    Then Bob has 0 life

  Scenario: Things of one name
    Given Alice controls 5 "Mountain", "Shivan Dragon", "Shivan Dragon" as "second"
    And Alice has "Lightning Bolt" as "early", "Lightning Bolt" as "late" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice activates "second"
    And Alice casts "early" targeting Bob
    And Alice casts "late" targeting Bob
    And Bob casts "Counterspell" targeting "early"
    Then Bob has 0 life

  Scenario: A mode, a target in a graveyard and one that has gone
    Given Alice controls "Swamp", "Plains", "Mountain", "Iron Star"
    And Alice has "Raise Dead", "Healing Salve", "Lightning Bolt" in hand
    And Alice has 2 "Hill Giant", "Craw Wurm" in graveyard
    And Bob controls "Grizzly Bears", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Raise Dead" targeting "Craw Wurm"
    And Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the top of the stack resolves
    Then Bob has 0 life

  Scenario: A band
    Given Alice controls "Benalish Hero", "Hill Giant", "Craw Wurm"
    And Bob controls "Grizzly Bears"
    When Alice attacks with a band of "Benalish Hero", "Hill Giant"
    And Alice attacks with "Craw Wurm"
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    Then Bob has 0 life
