Feature: Stasis Snare

  @answered @model-labelled @proves:stasis-snare
  Scenario: After Alice casts Stasis Snare, Stasis Snare has flash
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains", "Craw Wurm"
    And Alice has "Stasis Snare" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls "Scathe Zombies", "Snow-Covered Forest"
    When Alice casts "Stasis Snare"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Snow-Covered Forest"
    And Alice cannot answer "target" with "Craw Wurm"
    When Alice answers "target" with "Scathe Zombies"
    Then Carol has 1 "Scathe Zombies" in exile
    And "Stasis Snare" has flash

  @answered @model-labelled @proves:stasis-snare
  Scenario: After Alice casts Stasis Snare and Alice casts Utter End, Bob controls 1 Gray Ogre
    Given Alice controls 6 "Plains", "Swamp"
    And Alice has "Stasis Snare", "Utter End" in hand
    And Bob controls "Gray Ogre"
    When Alice casts "Stasis Snare"
    And the top of the stack resolves
    And Alice casts "Utter End" targeting "Stasis Snare"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob controls 1 "Gray Ogre"
