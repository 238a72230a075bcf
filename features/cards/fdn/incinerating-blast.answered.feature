Feature: Incinerating Blast

  @answered @model-labelled @proves:incinerating-blast
  Scenario: After Alice casts Incinerating Blast targeting Ancient Brontodon, Bob has 0 cards in hand
    Given Alice controls 5 "Mountain", "Ancient Brontodon"
    And Alice has "Incinerating Blast", "Grizzly Bears" in hand
    Then Alice cannot cast "Incinerating Blast" targeting "Mountain"
    When Alice casts "Incinerating Blast" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Ancient Brontodon" has 6 damage
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:incinerating-blast
  Scenario: After Alice casts Incinerating Blast targeting Ancient Brontodon, Alice has 0 cards in hand
    Given Alice controls 5 "Mountain"
    And Alice has "Incinerating Blast" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Incinerating Blast" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:incinerating-blast
  Scenario: After Alice casts Incinerating Blast targeting Memnite, Alice has priority
    Given Alice controls 5 "Mountain", "Memnite"
    And Alice has "Incinerating Blast" in hand
    And Bob has "Merfolk of the Pearl Trident" in hand
    When Alice casts "Incinerating Blast" targeting "Memnite"
    And the stack resolves
    Then Alice has priority
