Feature: Northern Paladin

  @proves:northern-paladin
  Scenario: It destroys a black permanent of any type
    Given Alice controls "Northern Paladin", 3 "Plains", "Scathe Zombies"
    And Bob controls "Bad Moon", "Grizzly Bears"
    When Alice activates "Northern Paladin"
    Then Alice is asked "target" with options "Scathe Zombies", "Bad Moon"
    When Alice answers "target" with "Bad Moon"
    And the stack resolves
    Then Bob has "Bad Moon" in graveyard
    And "Northern Paladin" is tapped
    And Alice controls 2 tapped "Plains"

  @proves:northern-paladin
  Scenario: It needs two white mana
    Given Alice controls "Northern Paladin", "Plains", "Island"
    And Bob controls "Bad Moon"
    Then Alice cannot activate "Northern Paladin" because of cost

  @proves:northern-paladin
  Scenario: A black spell is no target, and a black creature can regenerate
    Given Alice controls "Northern Paladin", 2 "Plains"
    And Bob controls "Drudge Skeletons", "Swamp"
    And Bob controls "Swamp"
    And Bob has "Dark Ritual" in hand
    When Bob casts "Dark Ritual"
    Then Alice cannot activate "Northern Paladin" targeting "Dark Ritual" on the stack because of target
    When Alice activates "Northern Paladin" targeting "Drudge Skeletons"
    And Bob activates "Drudge Skeletons"
    And the stack resolves
    Then Bob controls tapped "Drudge Skeletons"
