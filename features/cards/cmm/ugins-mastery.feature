Feature: Ugin's Mastery

  @proves:ugins-mastery
  Scenario: Losing an attacker after it triggers doesn't stop it, and its controller picks among her own
    Given Alice controls "Ugin's Mastery", "Craw Wurm", 6 "Forest"
    And Alice has "Woolly Loxodon" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Alice attacks with "Craw Wurm"
    And Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose" with options "Woolly Loxodon", "Filler"
    When Alice answers "choose" with "Woolly Loxodon"
    Then "Woolly Loxodon" is 6/7
    And Alice has priority

  @proves:ugins-mastery
  Scenario: An opponent's face-down creature stays face down
    Given it is Bob's precombat main phase
    And Alice controls "Ugin's Mastery", "Craw Wurm"
    And Bob controls 3 "Forest"
    And Bob has "Woolly Loxodon" in hand
    When Bob casts "Woolly Loxodon" using morph
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Craw Wurm"
    And the stack resolves
    Then Alice has priority
    And "Woolly Loxodon" is face down
