Feature: Hamza, Guardian of Arashin

  @answered @model-labelled @proves:hamza-guardian-of-arashin
  Scenario: After Alice casts Hamza, Guardian of Arashin and Alice casts Hill Giant, Alice controls 6 tapped lands
    Given Alice controls 5 "Plains", "Forest", "Savannah Lions", "Craw Wurm", 2 "Mountain", "Scathe Zombies"
    And Alice has "Hamza, Guardian of Arashin", "Hill Giant" in hand
    And Bob controls "Grizzly Bears"
    And "Craw Wurm" has 1 +1/+1 counter
    And "Scathe Zombies" has 2 +1/+1 counters
    And "Grizzly Bears" has 4 +1/+1 counters
    When Alice casts "Hamza, Guardian of Arashin"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 6 tapped lands

  @answered @model-labelled @proves:hamza-guardian-of-arashin
  Scenario: After Alice casts Fire Elemental, Alice controls 4 tapped lands
    Given Alice controls "Hamza, Guardian of Arashin", 4 "Mountain", "Craw Wurm"
    And Alice has "Fire Elemental" in hand
    And "Hamza, Guardian of Arashin" has 1 +1/+1 counter
    And "Craw Wurm" has 1 charge counter
    When Alice casts "Fire Elemental"
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:hamza-guardian-of-arashin
  Scenario: Alice cannot cast Hamza, Guardian of Arashin because of cost
    Given Alice controls 4 "Plains", "Forest", "Scathe Zombies"
    And Alice has "Hamza, Guardian of Arashin" in hand
    And "Scathe Zombies" has 1 charge counter
    Then Alice cannot cast "Hamza, Guardian of Arashin" because of cost

  @answered @model-labelled @proves:hamza-guardian-of-arashin
  Scenario: After Bob casts Air Elemental, Bob controls 5 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Hamza, Guardian of Arashin", "Ancient Brontodon"
    And Bob controls 5 "Island"
    And Bob has "Air Elemental" in hand
    And "Ancient Brontodon" has 3 +1/+1 counters
    When Bob casts "Air Elemental"
    And the stack resolves
    Then Bob controls 5 tapped lands

  @answered @model-labelled @proves:hamza-guardian-of-arashin
  Scenario: After Alice casts Circle of Protection: Red, Alice cannot activate Circle of Protection: Red because of cost
    Given Alice controls "Hamza, Guardian of Arashin", 2 "Plains"
    And Alice has "Circle of Protection: Red" in hand
    And "Hamza, Guardian of Arashin" has 1 +1/+1 counter
    When Alice casts "Circle of Protection: Red"
    And the stack resolves
    Then Alice cannot activate "Circle of Protection: Red" because of cost

  @answered @model-labelled @proves:hamza-guardian-of-arashin
  Scenario: After Alice casts Hamza, Guardian of Arashin and Alice casts Hill Giant, Firdoch Core is tapped
    Given Alice controls 5 "Plains", "Forest", 3 "Mountain", "Firdoch Core"
    And Alice has "Hamza, Guardian of Arashin", "Hill Giant" in hand
    And "Firdoch Core" has 2 +1/+1 counters
    When Alice casts "Hamza, Guardian of Arashin"
    And the stack resolves
    And Alice casts "Hill Giant"
    Then "Firdoch Core" is tapped
    And Alice has priority

  @answered @model-labelled @proves:hamza-guardian-of-arashin
  Scenario: Alice cannot activate Gutless Ghoul because of cost
    Given Alice controls "Hamza, Guardian of Arashin", "Savannah Lions", "Gutless Ghoul"
    And "Savannah Lions" has 1 +1/+1 counter
    Then Alice cannot activate "Gutless Ghoul" because of cost
