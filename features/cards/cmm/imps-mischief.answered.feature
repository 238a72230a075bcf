Feature: Imp's Mischief

  @answered @model-labelled @proves:imps-mischief
  Scenario: After Bob casts Vindicate targeting Ancient Brontodon, Alice can cast Imp's Mischief
    Given Alice controls 2 "Swamp", "Plains"
    And Alice has "Imp's Mischief", "Savannah Lions" in hand
    And Bob controls "Ancient Brontodon", 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Alice casts "Savannah Lions"
    Then Alice cannot cast "Imp's Mischief"
    When the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Ancient Brontodon"
    Then Alice can cast "Imp's Mischief"

  @answered @model-labelled @proves:imps-mischief
  Scenario: After Alice casts Imp's Mischief targeting Lightning Helix on the stack, Bob has 20 life
    Given Alice controls 2 "Swamp", "Plains", "Mountain"
    And Alice has "Imp's Mischief", "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Bob
    And Alice casts "Imp's Mischief" targeting "Lightning Helix" on the stack
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life

  @answered @model-labelled @proves:imps-mischief
  Scenario: After Alice casts Imp's Mischief targeting Tarfire on the stack, Alice is asked target
    Given Alice controls 2 "Swamp", "Mountain"
    And Alice has "Imp's Mischief", "Tarfire" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Tarfire" targeting "Ancient Brontodon"
    And Alice casts "Imp's Mischief" targeting "Tarfire" on the stack
    And the top of the stack resolves
    Then Alice is asked "target"
