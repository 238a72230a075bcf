Feature: Mystic Archaeologist

  @answered @model-labelled @proves:mystic-archaeologist
  Scenario: After Alice activates Mystic Archaeologist, Bob has 0 cards in hand
    Given Alice controls "Mystic Archaeologist", 5 "Island"
    Then Alice can activate "Mystic Archaeologist"
    When Alice activates "Mystic Archaeologist"
    And the top of the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 5 tapped lands
    And Bob has 0 cards in hand
