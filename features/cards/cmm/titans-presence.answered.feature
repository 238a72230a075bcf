Feature: Titan's Presence

  @answered @model-labelled @proves:titans-presence
  Scenario: After Alice casts Titan's Presence targeting Savannah Lions, Alice controls 1 Grizzly Bears
    Given Alice controls 3 "Forest", "Grizzly Bears"
    And Alice has "Titan's Presence", "Obsianus Golem" in hand
    And Bob controls "Savannah Lions"
    Then Alice can cast "Titan's Presence"
    And Alice cannot cast "Titan's Presence" targeting "Forest"
    When Alice casts "Titan's Presence" targeting "Savannah Lions"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in exile
    And Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:titans-presence
  Scenario: After Alice casts Titan's Presence targeting Savannah Lions, Bob controls 1 Savannah Lions
    Given Alice controls 3 "Forest"
    And Alice has "Titan's Presence", "Obsianus Golem" in hand
    And Bob controls "Savannah Lions", "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Savannah Lions"
    And the stack resolves
    And Alice casts "Titan's Presence" targeting "Savannah Lions"
    And the stack resolves
    Then Bob controls 1 "Savannah Lions"

  @answered @model-labelled @proves:titans-presence
  Scenario: Alice cannot cast Titan's Presence by Alice's precombat main phase
    Given Alice controls 3 "Forest", "Savannah Lions"
    And Alice has "Titan's Presence", "Enormous Baloth" in hand
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Titan's Presence"

  @answered @model-labelled @proves:titans-presence
  Scenario: After Alice casts Titan's Presence targeting Savannah Lions, Bob has 1 Savannah Lions in exile by Alice's precombat main phase
    Given Alice controls 3 "Forest"
    And Alice has "Titan's Presence", "Obsianus Golem" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Titan's Presence" targeting "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Bob has 1 "Savannah Lions" in exile

  @answered @model-labelled @proves:titans-presence
  Scenario: After Alice casts Titan's Presence targeting Servo Token, Alice controls no Servo Token
    Given Alice controls 3 "Forest", "Servo Token of Servo Exhibition"
    And Alice has "Titan's Presence", "Memnite" in hand
    When Alice casts "Titan's Presence" targeting "Servo Token"
    And the top of the stack resolves
    Then Alice controls no "Servo Token"
