Feature: Brinelin, the Moon Kraken

  @answered @model-labelled @proves:brinelin-the-moon-kraken
  Scenario: After Alice casts Brinelin, the Moon Kraken and Alice casts Craw Wurm, Alice is asked target
    Given Alice controls 6 "Island", "Craw Wurm", "Hill Giant", 2 "Forest"
    And Alice has "Brinelin, the Moon Kraken", "Craw Wurm" in hand
    When Alice casts "Brinelin, the Moon Kraken"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    When Alice answers "target" with "Hill Giant"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Hill Giant" in hand
    And "Brinelin, the Moon Kraken" has partner
    When the game advances to Alice's precombat main phase
    And Alice casts "Craw Wurm"
    Then Alice is asked "target"

  @answered @model-labelled @proves:brinelin-the-moon-kraken
  Scenario: After Alice casts Brinelin, the Moon Kraken and Bob casts Ancient Brontodon, Brinelin, the Moon Kraken triggered 1 time
    Given Alice controls 8 "Island", 5 "Mountain", "Hill Giant"
    And Alice has "Brinelin, the Moon Kraken", "Lava Axe" in hand
    And Bob controls 8 "Forest"
    And Bob has "Ancient Brontodon" in hand
    When Alice casts "Brinelin, the Moon Kraken"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    And Alice answers "may" with yes
    And Alice casts "Lava Axe" targeting Bob
    Then "Brinelin, the Moon Kraken" triggered 1 time
    When the game advances to Bob's precombat main phase
    And Bob casts "Ancient Brontodon"
    Then "Brinelin, the Moon Kraken" triggered 1 time
    And Bob has priority

  @answered @model-labelled @proves:brinelin-the-moon-kraken
  Scenario: After Alice casts Brinelin, the Moon Kraken and Alice casts Craw Wurm, Alice has priority
    Given Alice controls 8 "Island", "Merfolk of the Pearl Trident", 6 "Forest"
    And Alice has "Brinelin, the Moon Kraken", "Craw Wurm" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Brinelin, the Moon Kraken"
    And the stack resolves
    And Alice answers "target" with "Merfolk of the Pearl Trident"
    And Alice answers "may" with yes
    And Alice casts "Craw Wurm"
    And Alice answers "target" with Bob's "Craw Wurm"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
