Feature: Abstruse Archaic

  @proves:abstruse-archaic
  Scenario: The copy may be aimed elsewhere
    Given Alice controls "Abstruse Archaic", "Rod of Ruin", 4 "Forest"
    And Bob controls "Hill Giant"
    When Alice activates "Rod of Ruin" targeting Bob
    And Alice activates "Abstruse Archaic" targeting "Rod of Ruin"
    Then "Abstruse Archaic" is tapped
    When the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice answers "target" with "Hill Giant"
    Then "Hill Giant" has 1 damage
    And Bob has 19 life

  @proves:abstruse-archaic
  Scenario: Its own ability is from a colorless source too
    Given Alice controls "Abstruse Archaic", "Rod of Ruin", 6 "Forest"
    And Alice has "Vitalize" in hand
    When Alice activates "Rod of Ruin" targeting Bob
    And Alice activates "Abstruse Archaic" targeting "Rod of Ruin"
    And Alice casts "Vitalize"
    And the top of the stack resolves
    Then Alice can activate "Abstruse Archaic" targeting "Abstruse Archaic"
