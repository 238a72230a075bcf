Feature: Mirari's Wake

  @answered @model-labelled @proves:miraris-wake
  Scenario: After Alice casts Pressure Point targeting Air Elemental, Bob has no mana in his mana pool
    Given Alice controls "Mirari's Wake", "Air Elemental", "Forest", "Plains"
    And Alice has "Pressure Point" in hand
    And Bob controls "Grizzly Bears"
    Then "Air Elemental" is 5/5
    And "Grizzly Bears" is 2/2
    When Alice casts "Pressure Point" targeting "Air Elemental"
    And the stack resolves
    Then Alice controls 1 tapped land
    And Bob has no mana in his mana pool

  @answered @model-labelled @proves:miraris-wake
  Scenario: After Bob casts Pressure Point targeting Prodigal Sorcerer, Alice has no mana in her mana pool
    Given Alice controls "Mirari's Wake", "Prodigal Sorcerer"
    And Bob controls 2 "Plains"
    And Bob has "Pressure Point" in hand
    When Bob casts "Pressure Point" targeting "Prodigal Sorcerer"
    Then Alice has no mana in her mana pool
    And Bob has priority

  @answered @model-labelled @proves:miraris-wake
  Scenario: After Alice casts Giant Growth targeting Scathe Zombies, Alice has no mana in her mana pool
    Given Alice controls "Mirari's Wake", "Llanowar Elves", "Scathe Zombies"
    And Alice has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Scathe Zombies"
    Then Alice has no mana in her mana pool
    And Alice has priority
