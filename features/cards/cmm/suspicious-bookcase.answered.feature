Feature: Suspicious Bookcase

  @answered @model-labelled @proves:suspicious-bookcase
  Scenario: After Alice casts Suspicious Bookcase and Alice attacks with Craw Wurm, Suspicious Bookcase is tapped
    Given Alice controls 3 "Forest", "Craw Wurm"
    And Alice has "Suspicious Bookcase" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Suspicious Bookcase"
    And the game advances to Alice's precombat main phase
    Then Alice can activate "Suspicious Bookcase"
    And "Suspicious Bookcase" has defender
    And Alice cannot activate "Suspicious Bookcase" targeting "Forest"
    When Alice activates "Suspicious Bookcase" targeting "Craw Wurm"
    And Alice attacks with "Craw Wurm"
    Then Bob cannot block "Craw Wurm" with "Grizzly Bears"
    When combat ends
    Then Alice controls 3 tapped lands
    And "Suspicious Bookcase" is tapped

  @answered @model-labelled @proves:suspicious-bookcase
  Scenario: After Alice activates Suspicious Bookcase and Bob attacks with Air Elemental, Merfolk of the Pearl Trident, Hill Giant, Alice can block Bob's Air Elemental with Air Elemental
    Given Alice controls "Suspicious Bookcase", 3 "Forest", "Air Elemental"
    And Bob controls "Merfolk of the Pearl Trident", "Air Elemental", "Hill Giant"
    When Alice activates "Suspicious Bookcase" targeting Bob's "Air Elemental"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Air Elemental", "Merfolk of the Pearl Trident", "Hill Giant"
    Then Alice can block Bob's "Air Elemental" with "Air Elemental"
