Feature: Bloodthirsty Conqueror

  @answered @model-labelled @proves:bloodthirsty-conqueror
  Scenario: After Alice casts Bloodthirsty Conqueror and Alice casts Lightning Helix, Bob has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp", "Plains", "Mountain"
    And Alice has "Bloodthirsty Conqueror", "Lightning Helix" in hand
    When Alice casts "Bloodthirsty Conqueror"
    And the game advances to Carol's precombat main phase
    Then "Bloodthirsty Conqueror" has flying
    And "Bloodthirsty Conqueror" has deathtouch
    When Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    Then Alice has 26 life
    And Bob has 17 life

  @answered @model-labelled @proves:bloodthirsty-conqueror
  Scenario: After Bob casts Shock targeting Alice, Alice has 18 life
    Given Alice controls "Bloodthirsty Conqueror"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And the stack resolves
    Then Alice has 18 life
