Feature: Starforged Sword

  @answered @model-labelled @proves:starforged-sword
  Scenario: Alice cannot use equip of Starforged Sword because of cost
    Given Alice controls "Starforged Sword", "Soldier Token of Raise the Alarm"
    Then "Starforged Sword" has gift
    And "Starforged Sword" has equip
    And Alice cannot use equip of "Starforged Sword" because of cost

  @answered @model-labelled @proves:starforged-sword
  Scenario: Savannah Lions is 5/4
    Given Alice controls "Savannah Lions", "Starforged Sword"
    And "Starforged Sword" is attached to "Savannah Lions"
    Then "Savannah Lions" is 5/4

  @answered @model-labelled @proves:starforged-sword
  Scenario: Alice cannot use equip of Starforged Sword because of cost (2)
    Given Alice controls "Starforged Sword", 2 "Forest", "Hill Giant"
    Then Alice cannot use equip of "Starforged Sword" because of cost

  @answered @model-labelled @proves:starforged-sword
  Scenario: Alice can use equip of Starforged Sword
    Given Alice controls "Starforged Sword", 3 "Forest", "Savannah Lions"
    Then Alice can use equip of "Starforged Sword"
