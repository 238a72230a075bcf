Feature: Hero's Blade

  @proves:heros-blade
  Scenario: A legendary artifact doesn't trigger it
    Given Alice controls "Hero's Blade"
    And Alice has "Mox Amber" in hand
    When Alice casts "Mox Amber"
    And the stack resolves
    Then "Hero's Blade" triggered 0 times

  @proves:heros-blade
  Scenario: Four mana equip it
    Given Alice controls "Hero's Blade", "Grizzly Bears", 4 "Forest"
    Then Alice can equip "Hero's Blade" to "Grizzly Bears"
