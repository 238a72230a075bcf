Feature: Fiendlash

  @answered @model-labelled @proves:fiendlash
  Scenario: Craw Wurm has reach
    Given Alice controls "Craw Wurm", "Fiendlash"
    And "Fiendlash" is attached to "Craw Wurm"
    Then "Craw Wurm" is 8/4
    And "Craw Wurm" has reach

  @answered @model-labelled @proves:fiendlash
  Scenario: After Bob casts Pyroclasm, Alice cannot answer target with Fiendlash
    Given it is Bob's precombat main phase
    And Alice controls "Fiendlash"
    And Bob controls "Grizzly Bears", 2 "Mountain"
    And Bob has "Pyroclasm" in hand
    And "Fiendlash" is attached to "Grizzly Bears"
    When Bob casts "Pyroclasm"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Fiendlash"

  @answered @model-labelled @proves:fiendlash
  Scenario: After Bob casts Pyroclasm, Alice can answer target with Jace Beleren
    Given it is Bob's precombat main phase
    And Alice controls "Scathe Zombies", "Fiendlash", "Jace Beleren"
    And Bob controls 2 "Mountain"
    And Bob has "Pyroclasm" in hand
    And "Fiendlash" is attached to "Scathe Zombies"
    When Bob casts "Pyroclasm"
    And the stack resolves
    Then Alice can answer "target" with "Jace Beleren"

  @answered @model-labelled @proves:fiendlash
  Scenario: Alice cannot use equip of Fiendlash because of cost
    Given Alice controls "Walking Corpse", "Fiendlash", 2 "Mountain"
    Then Alice cannot use equip of "Fiendlash" because of cost

  @answered @model-labelled @proves:fiendlash
  Scenario: Alice can use equip of Fiendlash
    Given Alice controls "Obsianus Golem", "Fiendlash", 3 "Mountain"
    Then Alice can use equip of "Fiendlash"

  @answered @model-labelled @proves:fiendlash
  Scenario: After Alice casts Shock targeting Savannah Lions, Alice has 16 life
    Given Alice controls "Savannah Lions", "Fiendlash", "Mountain"
    And Alice has "Shock" in hand
    And "Fiendlash" is attached to "Savannah Lions"
    When Alice casts "Shock" targeting "Savannah Lions"
    And the stack resolves
    And Alice answers "target" with Alice
    Then Alice has 16 life
