Feature: Righteous Confluence

  @answered @model-labelled @proves:righteous-confluence
  Scenario: After Alice casts Righteous Confluence, Bob has 20 life
    Given Alice controls 5 "Plains", "Circle of Protection: Red"
    And Alice has "Righteous Confluence" in hand
    And Bob controls "Greed"
    When Alice casts "Righteous Confluence"
    Then Alice is asked "mode"
    And Alice can answer "mode" with 1, 3, 2
    When Alice answers "mode" with 1, 3, 2
    Then Alice cannot answer "target" with "Plains"
    When Alice answers "target" with "Circle of Protection: Red"
    And the stack resolves
    Then Alice controls 1 "Knight Token"
    And Alice's "Knight Token" is 2/2
    And Alice has 25 life
    And Alice's "Knight Token" is white
    And Alice has 1 "Circle of Protection: Red" in exile
    And Bob controls no "Knight Token"
    And Alice's "Knight Token" has vigilance
    And Bob has 20 life

  @answered @model-labelled @proves:righteous-confluence
  Scenario: After Alice casts Righteous Confluence, Alice has 1 Seal of Strength in exile by Alice's precombat main phase
    Given Alice controls 5 "Plains", "Seal of Strength"
    And Alice has "Righteous Confluence" in hand
    When Alice casts "Righteous Confluence"
    And Alice answers "mode" with 2, 3, 2
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Seal of Strength" in exile
