Feature: Predatory Rampage

  @proves:predatory-rampage
  Scenario: Its caster's creatures need not block
    Given it is Bob's precombat main phase
    And Alice controls 5 "Forest", "Vedalken Orrery", "Grizzly Bears"
    And Alice has "Predatory Rampage" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Predatory Rampage"
    And the stack resolves
    And Bob attacks with "Hill Giant"
    Then Alice can decline to block
