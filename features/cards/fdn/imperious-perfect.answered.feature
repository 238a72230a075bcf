Feature: Imperious Perfect

  @answered @model-labelled @proves:imperious-perfect
  Scenario: After Alice activates Imperious Perfect, Alice controls 1 tapped land
    Given Alice controls "Imperious Perfect", "Firdoch Core", "Forest"
    And Bob controls "Armored Wolf-Rider"
    Then "Imperious Perfect" is 2/2
    And "Armored Wolf-Rider" is 4/6
    When Alice taps "Firdoch Core" for {R}
    Then Alice can activate "Imperious Perfect"
    When Alice activates "Imperious Perfect"
    And the stack resolves
    Then Alice's "Elf Warrior Token" is 2/2
    And Alice controls 1 "Elf Warrior Token"
    And Alice's "Elf Warrior Token" is green
    And Alice has {R} in her mana pool
    And "Imperious Perfect" is tapped
    And Bob controls no "Elf Warrior Token"
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:imperious-perfect
  Scenario: Merfolk of the Pearl Trident is 1/1
    Given Alice controls "Imperious Perfect", "Merfolk of the Pearl Trident"
    Then "Merfolk of the Pearl Trident" is 1/1
