Feature: Shelter

  @answered @model-labelled @proves:shelter
  Scenario: After Alice casts Shelter targeting Ancient Brontodon, Ancient Brontodon does not have protection from blue by Bob's precombat main phase
    Given Alice controls 2 "Plains", "Ancient Brontodon"
    And Alice has "Shelter" in hand
    And Bob controls "Air Elemental"
    Then Alice cannot cast "Shelter" targeting "Plains"
    And Alice cannot cast "Shelter" targeting "Air Elemental"
    And Alice can cast "Shelter" targeting "Ancient Brontodon"
    When Alice casts "Shelter" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice is asked "color"
    When Alice answers "color" with blue
    Then Alice has 1 cards in hand
    And "Ancient Brontodon" has protection from blue
    And Bob has 0 cards in hand
    When the game advances to Bob's precombat main phase
    Then "Ancient Brontodon" does not have protection from blue

  @answered @model-labelled @proves:shelter
  Scenario: After Alice casts Shelter targeting Savannah Lions, Alice is asked color
    Given it is Bob's precombat main phase
    And Alice controls 2 "Plains", "Savannah Lions"
    And Alice has "Shelter" in hand
    When Alice casts "Shelter" targeting "Savannah Lions"
    And the stack resolves
    Then Alice is asked "color"
