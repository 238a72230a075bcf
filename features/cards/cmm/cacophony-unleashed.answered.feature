Feature: Cacophony Unleashed

  @answered @model-labelled @proves:cacophony-unleashed
  Scenario: After Alice casts Cacophony Unleashed and Alice casts Greed, Cacophony Unleashed is a Nightmare
    Given Alice controls 7 "Swamp", "Servo Token of Servo Exhibition"
    And Alice has "Cacophony Unleashed", "Greed" in hand
    When Alice casts "Cacophony Unleashed"
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Cacophony Unleashed", "Cacophony Unleashed"
    Then "Cacophony Unleashed" is 6/6
    And "Cacophony Unleashed" has deathtouch
    And Alice has 0 cards in graveyard
    And Alice controls no "Servo Token"
    And "Cacophony Unleashed" is legendary
    And "Cacophony Unleashed" is a God
    And "Cacophony Unleashed" has menace
    When the game advances to Alice's precombat main phase
    Then "Cacophony Unleashed" does not have deathtouch
    When Alice casts "Greed"
    And the stack resolves
    Then "Cacophony Unleashed" is a Nightmare

  @answered @model-labelled @proves:cacophony-unleashed
  Scenario: After Bob casts Seal of Strength, Cacophony Unleashed does not have deathtouch
    Given Alice controls "Cacophony Unleashed"
    And Alice has "Memnite" in hand
    And Bob controls "Forest"
    And Bob has "Seal of Strength" in hand
    When Alice casts "Memnite"
    And the stack resolves
    Then "Cacophony Unleashed" does not have deathtouch
    When the game advances to Bob's precombat main phase
    And Bob casts "Seal of Strength"
    And the stack resolves
    Then "Cacophony Unleashed" does not have deathtouch

  @answered @model-labelled @proves:cacophony-unleashed
  Scenario: After Alice casts Cacophony Unleashed, Bob controls 1 Nyxborn Courser
    Given Alice controls 7 "Swamp"
    And Alice has "Cacophony Unleashed" in hand
    And Bob controls "Nyxborn Courser"
    When Alice casts "Cacophony Unleashed"
    And the stack resolves
    And Alice answers "order-triggers" with "Cacophony Unleashed", "Cacophony Unleashed"
    Then Bob controls 1 "Nyxborn Courser"
