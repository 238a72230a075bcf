Feature: Garruk's Uprising

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Alice casts Garruk's Uprising and Alice casts Air Elemental, Bob has 0 cards in hand
    Given Alice controls 3 "Forest", "Air Elemental", 5 "Island"
    And Alice has "Garruk's Uprising", "Air Elemental" in hand
    And Bob controls "Craw Wurm", 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Alice casts "Garruk's Uprising"
    And the top of the stack resolves
    Then Alice cannot cast "Air Elemental"
    When Bob casts "Utter End" targeting Alice's "Air Elemental"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Craw Wurm" does not have trample
    And "Forest" does not have trample
    When Alice casts "Air Elemental"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice's "Air Elemental" has trample
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Alice casts Garruk's Uprising, Bob has 0 cards in hand
    Given Alice controls 3 "Forest", "Air Elemental"
    And Alice has "Garruk's Uprising" in hand
    When Alice casts "Garruk's Uprising"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Bob casts Ancient Brontodon, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Garruk's Uprising"
    And Bob controls 8 "Forest"
    And Bob has "Ancient Brontodon" in hand
    When Bob casts "Ancient Brontodon"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Alice casts Hill Giant, Alice has 0 cards in hand
    Given Alice controls "Garruk's Uprising", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Alice casts Garruk's Uprising, Alice has 0 cards in hand
    Given Alice controls 3 "Forest", "Nyxborn Courser"
    And Alice has "Garruk's Uprising" in hand
    When Alice casts "Garruk's Uprising"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Alice casts Nyxborn Courser, Alice has 0 cards in hand
    Given Alice controls "Garruk's Uprising", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Alice casts Garruk's Uprising, Garruk's Uprising triggered 0 times
    Given Alice controls 3 "Forest"
    And Alice has "Garruk's Uprising" in hand
    When Alice casts "Garruk's Uprising"
    And the top of the stack resolves
    Then "Garruk's Uprising" triggered 0 times

  @answered @model-labelled @proves:garruks-uprising
  Scenario: After Alice casts Garruk's Uprising, Alice has 0 cards in hand (2)
    Given Alice controls 3 "Forest", "Watchwolf"
    And Alice has "Garruk's Uprising" in hand
    When Alice casts "Garruk's Uprising"
    And the stack resolves
    Then Alice has 0 cards in hand
