Feature: Wilt-Leaf Liege

  @proves:wilt-leaf-liege
  Scenario: One opponent's discard spell puts it onto the battlefield in the turn of another
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice has "Wilt-Leaf Liege" in hand
    And Carol controls "Swamp"
    And Carol has "Funeral Charm" in hand
    When Carol casts "Funeral Charm" choosing mode 1 targeting Alice
    And the stack resolves
    Then Alice controls "Wilt-Leaf Liege"
