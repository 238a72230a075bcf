Feature: Joraga Invocation

  @proves:joraga-invocation
  Scenario: An opponent's attacker needn't be blocked
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 6 "Forest", "Hill Giant"
    And Alice has "Joraga Invocation" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Joraga Invocation"
    And the stack resolves
    And Bob attacks with "Grizzly Bears"
    Then Alice can decline to block
