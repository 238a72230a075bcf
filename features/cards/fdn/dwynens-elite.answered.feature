Feature: Dwynen's Elite

  @answered @model-labelled @proves:dwynens-elite
  Scenario: After Alice casts Dwynen's Elite, Bob controls no Elf Warrior Token
    Given Alice controls "Forest", "Firdoch Core"
    And Alice has "Dwynen's Elite" in hand
    When Alice casts "Dwynen's Elite"
    And the stack resolves
    Then Alice controls 1 "Elf Warrior Token"
    And Alice's "Elf Warrior Token" is 1/1
    And Alice's "Elf Warrior Token" is green
    And Bob controls no "Elf Warrior Token"

  @answered @model-labelled @proves:dwynens-elite
  Scenario: After Alice casts Dwynen's Elite and Alice casts Boomerang, Alice controls no Elf Warrior Token
    Given Alice controls 2 "Forest", "Armored Wolf-Rider", "Firdoch Core", 3 "Plains", 2 "Island"
    And Alice has "Dwynen's Elite", "Utter End", "Boomerang" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Dwynen's Elite"
    And the top of the stack resolves
    And Alice casts "Utter End" targeting Alice's "Firdoch Core"
    And the top of the stack resolves
    And Alice casts "Boomerang" targeting "Armored Wolf-Rider"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls no "Elf Warrior Token"

  @answered @model-labelled @proves:dwynens-elite
  Scenario: After Alice casts Dwynen's Elite, Dwynen's Elite triggered 0 times
    Given Alice controls 2 "Forest"
    And Alice has "Dwynen's Elite" in hand
    When Alice casts "Dwynen's Elite"
    And the top of the stack resolves
    Then "Dwynen's Elite" triggered 0 times
