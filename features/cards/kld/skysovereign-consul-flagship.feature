Feature: Skysovereign, Consul Flagship

  @proves:skysovereign-consul-flagship @cr:702.122a
  Scenario: Crewing it takes 3 power
    Given Alice controls "Skysovereign, Consul Flagship", "Hill Giant", "Grizzly Bears"
    Then "Skysovereign, Consul Flagship" is not a creature
    And Alice cannot crew "Skysovereign, Consul Flagship" with "Grizzly Bears" because of cost
    When Alice crews "Skysovereign, Consul Flagship" with "Hill Giant"
    And the stack resolves
    Then "Skysovereign, Consul Flagship" is a creature
    And "Skysovereign, Consul Flagship" is 6/5
    And "Hill Giant" is tapped
    And "Skysovereign, Consul Flagship" has flying

  @proves:skysovereign-consul-flagship
  Scenario: It deals 3 damage to an opposing creature or planeswalker as it enters
    Given Alice controls 5 "Plains", "Grizzly Bears"
    And Alice has "Skysovereign, Consul Flagship", "Ornithopter" in hand
    And Bob controls "Wall of Stone", "Dovin Baan", "Forest"
    When Alice casts "Skysovereign, Consul Flagship"
    And the stack resolves
    Then Alice is asked "target" with options "Wall of Stone", "Dovin Baan"
    When Alice answers "target" with "Wall of Stone"
    And Alice casts "Ornithopter"
    And the stack resolves
    Then "Wall of Stone" has 3 damage

  @proves:skysovereign-consul-flagship
  Scenario: It does so again when it attacks
    Given Alice controls "Skysovereign, Consul Flagship", "Hill Giant", "Grizzly Bears"
    And Bob controls "Nissa, Vital Force"
    When Alice crews "Skysovereign, Consul Flagship" with "Hill Giant"
    And the stack resolves
    And Alice attacks with "Skysovereign, Consul Flagship", "Grizzly Bears"
    And the stack resolves
    Then "Nissa, Vital Force" has 2 loyalty counters
    And it is Alice's declare attackers step

  @proves:skysovereign-consul-flagship
  Scenario: Her own planeswalker is no target
    Given Alice controls 5 "Island", "Dovin Baan"
    And Alice has "Skysovereign, Consul Flagship" in hand
    And Bob controls "Hill Giant", "Saheeli Rai"
    When Alice casts "Skysovereign, Consul Flagship"
    And the top of the stack resolves
    Then Alice is asked "target" with options "Hill Giant", "Saheeli Rai"
