Feature: Dragonhawk, Fate's Tempest

  @proves:dragonhawk-fates-tempest
  Scenario: The damage waits for its controller's end step
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 5 "Mountain"
    And Alice has "Dragonhawk, Fate's Tempest" in hand
    When Alice casts "Dragonhawk, Fate's Tempest"
    And the game advances to Alice's precombat main phase
    Then Bob has 20 life
    When the game advances to Alice's end step
    And the stack resolves
    Then Bob has 18 life
