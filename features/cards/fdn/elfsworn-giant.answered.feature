Feature: Elfsworn Giant

  @answered @model-labelled @proves:elfsworn-giant
  Scenario: After Alice plays Darksteel Citadel, Bob controls no Elf Warrior Token
    Given it is Bob's precombat main phase
    And Alice controls "Elfsworn Giant"
    And Alice has "Darksteel Citadel" in hand
    And Bob has "Tundra" in hand
    Then "Elfsworn Giant" has reach
    When Bob plays "Tundra"
    And the game advances to Alice's precombat main phase
    Then Alice controls no "Elf Warrior Token"
    When Alice plays "Darksteel Citadel"
    And the stack resolves
    Then Alice controls 1 "Elf Warrior Token"
    And Alice's "Elf Warrior Token" is 1/1
    And Alice's "Elf Warrior Token" is green
    And Bob controls no "Elf Warrior Token"
