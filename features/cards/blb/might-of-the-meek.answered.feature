Feature: Might of the Meek

  @answered @model-labelled @proves:might-of-the-meek
  Scenario: After Alice casts Might of the Meek targeting Alice's Grizzly Bears, Alice's Grizzly Bears is 2/2 by Bob's precombat main phase
    Given Alice controls "Grizzly Bears", "Firdoch Core"
    And Alice has "Might of the Meek" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Might of the Meek" targeting "Firdoch Core"
    When Alice casts "Might of the Meek" targeting Alice's "Grizzly Bears"
    And the stack resolves
    Then Alice's "Grizzly Bears" is 3/2
    And Alice has 1 cards in hand
    And Alice's "Grizzly Bears" has trample
    And Bob's "Grizzly Bears" does not have trample
    And Bob's "Grizzly Bears" is 2/2
    And Bob has 0 cards in hand
    When the game advances to Bob's precombat main phase
    Then Alice's "Grizzly Bears" does not have trample
    And Alice's "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:might-of-the-meek
  Scenario: After Alice casts Might of the Meek targeting Savannah Lions, Alice has 1 cards in hand
    Given Alice controls "Mountain"
    And Alice has "Might of the Meek" in hand
    And Bob controls "Savannah Lions", "Firdoch Core"
    When Alice casts "Might of the Meek" targeting "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is 2/1
    And Alice has 1 cards in hand
