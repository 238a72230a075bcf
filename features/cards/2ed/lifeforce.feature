@proves:lifeforce
Feature: Lifeforce

  Scenario: Two green mana counter a black spell
    Given Alice controls 2 "Swamp"
    And Alice has 2 "Dark Ritual" in hand
    And Bob controls "Lifeforce", 3 "Forest"
    When Alice casts "Dark Ritual"
    And Bob activates "Lifeforce" targeting "Dark Ritual"
    And the stack resolves
    Then Alice has no mana in her mana pool
    And Alice has "Dark Ritual" in graveyard
    And Bob controls 2 tapped "Forest"

  Scenario: It can't aim at another spell or at a black permanent
    Given Alice controls "Mountain", "Bog Wraith"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Lifeforce", 2 "Forest"
    When Alice casts "Lightning Bolt" targeting Bob
    Then Bob cannot activate "Lifeforce" targeting "Lightning Bolt" because of target
    And Bob cannot activate "Lifeforce" targeting "Bog Wraith" on the battlefield because of target

  Scenario: Both mana must be green
    Given Alice controls "Swamp"
    And Alice has "Dark Ritual" in hand
    And Bob controls "Lifeforce", "Forest", "Island"
    When Alice casts "Dark Ritual"
    Then Bob cannot activate "Lifeforce" because of cost
