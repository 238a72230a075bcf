Feature: Infernal Vessel

  @proves:infernal-vessel
  Scenario: If it can't return then, a later return doesn't make it a Demon
    Given Alice controls "Infernal Vessel", "Grafdigger's Cage", 3 "Mountain", 4 "Swamp"
    And Alice has "Shock", "Shatter", "Zombify" in hand
    When Alice casts "Shock" targeting "Infernal Vessel"
    And the stack resolves
    And Alice casts "Shatter" targeting "Grafdigger's Cage"
    And the stack resolves
    And Alice casts "Zombify" targeting "Infernal Vessel" in graveyard
    And the stack resolves
    Then "Infernal Vessel" is 2/1
    And "Infernal Vessel" is not a Demon
