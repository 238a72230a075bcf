Feature: Steampath Charger

  @answered @model-labelled @proves:steampath-charger
  Scenario: After Bob casts Murder targeting Steampath Charger, Alice is asked target
    Given Alice controls "Steampath Charger"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Steampath Charger"
    And the stack resolves
    Then Alice is asked "target"

  @answered @model-labelled @proves:steampath-charger
  Scenario: After Bob casts Murder targeting Steampath Charger, Bob has 20 life
    Given Alice controls "Steampath Charger"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Steampath Charger"
    And the stack resolves
    And Alice answers "target" with Alice
    Then Alice has 19 life
    And Bob has 20 life

  @answered @model-labelled @proves:steampath-charger
  Scenario: After Alice casts Steampath Charger using offspring, Alice controls 4 tapped lands
    Given Alice controls 4 "Mountain"
    And Alice has "Steampath Charger" in hand
    Then Alice can cast "Steampath Charger" using offspring
    When Alice casts "Steampath Charger" using offspring
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:steampath-charger
  Scenario: After Alice casts Steampath Charger and Alice casts Vindicate, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain", 2 "Plains", "Swamp"
    And Alice has "Steampath Charger", "Vindicate" in hand
    When Alice casts "Steampath Charger"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Steampath Charger"
    And the stack resolves
    And Alice answers "target" with Carol
    Then Bob has 20 life
    And Alice has 20 life
