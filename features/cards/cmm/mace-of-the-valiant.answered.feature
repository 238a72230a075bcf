Feature: Mace of the Valiant

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: Grizzly Bears is 2/2
    Given Alice controls "Mace of the Valiant"
    And Bob controls "Grizzly Bears"
    And "Mace of the Valiant" is attached to "Grizzly Bears"
    Then "Grizzly Bears" has vigilance
    And "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: Grizzly Bears is 4/4
    Given Alice controls "Mace of the Valiant"
    And Bob controls "Grizzly Bears"
    And "Mace of the Valiant" is attached to "Grizzly Bears"
    And "Mace of the Valiant" has 2 charge counters
    Then "Grizzly Bears" is 4/4

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: Alice cannot use equip of Mace of the Valiant because of cost
    Given Alice controls "Ancient Brontodon", "Mace of the Valiant", 2 "Plains"
    Then Alice cannot use equip of "Mace of the Valiant" because of cost

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: After Bob casts Grizzly Bears, Mace of the Valiant has no charge counters
    Given it is Bob's precombat main phase
    And Alice controls "Mace of the Valiant"
    And Bob controls 2 "Forest"
    And Bob has "Grizzly Bears" in hand
    When Bob casts "Grizzly Bears"
    And the stack resolves
    Then "Mace of the Valiant" has no charge counters

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: After Alice casts Scathe Zombies, Mace of the Valiant has 1 charge counters
    Given Alice controls "Mace of the Valiant", 3 "Swamp"
    And Alice has "Scathe Zombies" in hand
    When Alice casts "Scathe Zombies"
    And the stack resolves
    Then "Mace of the Valiant" has 1 charge counters

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: Alice can use equip of Mace of the Valiant
    Given Alice controls "Ancient Brontodon", "Mace of the Valiant", 3 "Plains"
    Then Alice can use equip of "Mace of the Valiant"

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: After Alice casts Mace of the Valiant, Mace of the Valiant has no charge counters
    Given Alice controls 3 "Plains"
    And Alice has "Mace of the Valiant" in hand
    When Alice casts "Mace of the Valiant"
    And the stack resolves
    Then "Mace of the Valiant" has no charge counters

  @answered @model-labelled @proves:mace-of-the-valiant
  Scenario: Ancient Brontodon is 9/9
    Given Alice controls "Ancient Brontodon", "Mace of the Valiant"
    And "Mace of the Valiant" is attached to "Ancient Brontodon"
    And "Mace of the Valiant" has 2 time counters
    Then "Ancient Brontodon" is 9/9
