Feature: Steps tell a copy from its original

  Scenario: A counterspell is aimed at the copy of a spell
    Given Alice controls "Mountain", 2 "Island"
    And Alice has "Shock", "Twincast" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Alice
    When Alice casts "Shock" targeting Bob
    And Alice casts "Twincast" targeting "Shock"
    And the top of the stack resolves
    And Bob casts "Counterspell" targeting the copy of "Shock"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life

  Scenario: A counterspell is aimed at the original of a copied spell
    Given Alice controls "Mountain", 2 "Island"
    And Alice has "Shock", "Twincast" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Alice
    When Alice casts "Shock" targeting Bob
    And Alice casts "Twincast" targeting "Shock"
    And the top of the stack resolves
    And Bob casts "Counterspell" targeting the original "Shock"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life
