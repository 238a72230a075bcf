Feature: Lilysplash Mentor

  @answered @model-labelled @proves:lilysplash-mentor
  Scenario: After Alice activates Lilysplash Mentor targeting Ancient Brontodon, Bob controls 1 Ancient Brontodon
    Given Alice controls "Lilysplash Mentor", 4 "Island", 2 "Forest", "Ancient Brontodon"
    And "Ancient Brontodon" is owned by Bob
    Then Alice can activate "Lilysplash Mentor"
    And "Lilysplash Mentor" has reach
    When Alice activates "Lilysplash Mentor" targeting "Ancient Brontodon"
    Then Alice cannot activate "Lilysplash Mentor"
    When the stack resolves
    Then Alice cannot activate "Lilysplash Mentor"
    And "Ancient Brontodon" is 10/10
    And Alice controls 3 tapped lands
    And Bob controls 1 "Ancient Brontodon"

  @answered @model-labelled @proves:lilysplash-mentor
  Scenario: After Alice activates Lilysplash Mentor targeting Femeref Enchantress, Alice has 20 life
    Given Alice controls "Lilysplash Mentor", 2 "Island", "Forest", "Moonlit Wake", "Femeref Enchantress"
    When Alice activates "Lilysplash Mentor" targeting "Femeref Enchantress"
    And the stack resolves
    Then Alice has 20 life
