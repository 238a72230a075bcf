Feature: Emerald Medallion

  @answered @model-labelled @proves:emerald-medallion
  Scenario: After Alice casts Pearled Unicorn, Alice controls 10 tapped lands
    Given Alice controls "Emerald Medallion", 9 "Forest", "Plains"
    And Alice has "Ancient Brontodon", "Pearled Unicorn" in hand
    When Alice casts "Ancient Brontodon"
    And the stack resolves
    Then Alice controls 7 tapped lands
    When Alice casts "Pearled Unicorn"
    And the stack resolves
    Then Alice controls 10 tapped lands

  @answered @model-labelled @proves:emerald-medallion
  Scenario: After Bob casts Craw Wurm, Bob controls 6 tapped lands
    Given Alice controls "Emerald Medallion", 7 "Forest", "Volrath's Gardens"
    And Alice has "Craw Wurm" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Alice casts "Craw Wurm"
    And the stack resolves
    And Alice activates "Volrath's Gardens"
    And the game advances to Bob's precombat main phase
    Then Alice controls 7 tapped lands
    When Bob casts "Craw Wurm"
    And the stack resolves
    Then Bob controls 6 tapped lands
