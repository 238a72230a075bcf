Feature: Ancestor Dragon

  @answered @model-labelled @proves:ancestor-dragon
  Scenario: After Alice attacks with Craw Wurm, Hill Giant, Ancestor Dragon, Enormous Baloth, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Ancestor Dragon", "Craw Wurm", "Hill Giant", "Enormous Baloth"
    And Bob controls "Hill Giant", "Savannah Lions", "Isamaru, Hound of Konda"
    Then "Ancestor Dragon" has flying
    When Bob attacks with "Hill Giant", "Savannah Lions", "Isamaru, Hound of Konda"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Craw Wurm", "Hill Giant", "Ancestor Dragon", "Enormous Baloth"
    And the stack resolves
    Then Alice has 17 life
    And Bob has 20 life
    And Alice has priority
