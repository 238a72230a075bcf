Feature: Deathgrip

  @proves:deathgrip
  Scenario: Two black mana counters a green spell
    Given Alice has "Grizzly Bears" in hand
    And Alice has {G}{G} in her mana pool
    And Bob controls "Deathgrip"
    And Bob has {B}{B} in his mana pool
    When Alice casts "Grizzly Bears"
    And Bob activates "Deathgrip" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has no mana in his mana pool

  @proves:deathgrip
  Scenario: It can't aim at other spells or at green permanents
    Given Alice has "Gray Ogre" in hand
    And Alice has {R}{R}{R} in her mana pool
    And Alice controls "Craw Wurm"
    And Bob controls "Deathgrip"
    And Bob has {B}{B} in his mana pool
    When Alice casts "Gray Ogre"
    Then Bob cannot activate "Deathgrip" targeting "Gray Ogre" because of target
    And Bob cannot activate "Deathgrip" targeting "Craw Wurm" on the battlefield because of target

  @proves:deathgrip
  Scenario: Both mana must be black
    Given Alice has "Grizzly Bears" in hand
    And Alice has {G}{G} in her mana pool
    And Bob controls "Deathgrip"
    And Bob has {B}{R} in his mana pool
    When Alice casts "Grizzly Bears"
    Then Bob cannot activate "Deathgrip" because of cost
