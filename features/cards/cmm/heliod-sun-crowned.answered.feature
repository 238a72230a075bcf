Feature: Heliod, Sun-Crowned

  @answered @model-labelled @proves:heliod-sun-crowned
  Scenario: After Alice casts Sacred Nectar, Heliod, Sun-Crowned has 1 +1/+1 counters
    Given Alice controls "Heliod, Sun-Crowned", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    Then "Heliod, Sun-Crowned" has indestructible
    And "Heliod, Sun-Crowned" is not a creature
    And Alice cannot activate "Heliod, Sun-Crowned"
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then "Heliod, Sun-Crowned" has 1 +1/+1 counters

  @answered @model-labelled @proves:heliod-sun-crowned
  Scenario: After Alice activates Heliod, Sun-Crowned and Alice casts Angel's Mercy, Alice cannot answer target with Circle of Protection: Red
    Given Alice controls "Heliod, Sun-Crowned", 6 "Plains", "Nyxborn Courser"
    And Alice has "Angel's Mercy" in hand
    And Bob controls "Grizzly Bears", "Circle of Protection: Red"
    Then Alice can activate "Heliod, Sun-Crowned"
    When Alice activates "Heliod, Sun-Crowned" targeting "Nyxborn Courser"
    And the stack resolves
    Then Alice controls 2 tapped lands
    And "Nyxborn Courser" has lifelink
    When the game advances to Bob's precombat main phase
    Then "Nyxborn Courser" does not have lifelink
    When Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice cannot answer "target" with "Grizzly Bears"
    And Alice cannot answer "target" with "Plains"
    And Alice cannot answer "target" with "Circle of Protection: Red"

  @answered @model-labelled @proves:heliod-sun-crowned
  Scenario: After Alice casts Sacred Nectar, Alice is asked target
    Given Alice controls "Heliod, Sun-Crowned", "Hill Giant", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice is asked "target"

  @answered @model-labelled @proves:heliod-sun-crowned
  Scenario: After Alice casts Heliod, Sun-Crowned, Heliod, Sun-Crowned is not a creature
    Given Alice controls 3 "Plains"
    And Alice has "Heliod, Sun-Crowned" in hand
    And Bob controls 2 "Nyxborn Courser"
    When Alice casts "Heliod, Sun-Crowned"
    And the stack resolves
    Then "Heliod, Sun-Crowned" is not a creature

  @answered @model-labelled @proves:heliod-sun-crowned
  Scenario: After Bob casts Sacred Nectar, Heliod, Sun-Crowned has no +1/+1 counters
    Given it is Bob's precombat main phase
    And Alice controls "Heliod, Sun-Crowned"
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Bob casts "Sacred Nectar"
    And the stack resolves
    Then "Heliod, Sun-Crowned" has no +1/+1 counters

  @answered @model-labelled @proves:heliod-sun-crowned
  Scenario: Heliod, Sun-Crowned is not a creature
    Given Alice controls "Heliod, Sun-Crowned", "Nyxborn Courser", "Savannah Lions"
    Then "Heliod, Sun-Crowned" is not a creature

  @answered @model-labelled @proves:heliod-sun-crowned
  Scenario: Heliod, Sun-Crowned is a creature
    Given Alice controls "Heliod, Sun-Crowned", 2 "Nyxborn Courser"
    Then "Heliod, Sun-Crowned" is a creature
