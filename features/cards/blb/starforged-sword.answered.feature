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

  @answered @model-labelled @proves:starforged-sword
  Scenario: After Alice casts Starforged Sword using gift, Craw Wurm is 9/7
    Given the players are Alice, Bob and Carol
    And Alice controls "Craw Wurm", 4 "Forest", "Scryb Sprites"
    And Alice has "Starforged Sword" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    When Alice casts "Starforged Sword" using gift
    And Alice answers "choose" with Carol
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Starforged Sword", "Starforged Sword"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with "Zombie Token"
    When Alice answers "target" with "Craw Wurm"
    Then Carol controls 1 "Fish Token"
    And Carol's "Fish Token" is 1/1
    And Bob controls no "Fish Token"
    And Carol's "Fish Token" is blue
    And Carol's "Fish Token" is tapped
    And "Craw Wurm" is 9/7

  @answered @model-labelled @proves:starforged-sword
  Scenario: After Alice casts Starforged Sword and Bob casts Boomerang, Alice can use equip of Starforged Sword
    Given Alice controls "Craw Wurm", 7 "Forest", "Grizzly Bears"
    And Alice has "Starforged Sword" in hand
    And Bob controls "Tundra", "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Starforged Sword"
    And Bob casts "Boomerang" targeting "Craw Wurm"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice can use equip of "Starforged Sword"

  @answered @model-labelled @proves:starforged-sword
  Scenario: Air Elemental does not have flying
    Given Alice controls "Air Elemental", "Starforged Sword"
    And "Starforged Sword" is attached to "Air Elemental"
    Then "Air Elemental" does not have flying
