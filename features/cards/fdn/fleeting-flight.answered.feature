Feature: Fleeting Flight

  @answered @model-labelled @proves:fleeting-flight
  Scenario: After Alice casts Fleeting Flight and Alice blocks Bob's Grizzly Bears with Grizzly Bears, Alice's Grizzly Bears has 2 damage
    Given Alice controls "Plains", "Grizzly Bears"
    And Alice has "Fleeting Flight" in hand
    And Bob controls "Merfolk of the Pearl Trident", "Grizzly Bears"
    Then Alice cannot cast "Fleeting Flight" targeting "Plains"
    When Alice casts "Fleeting Flight" targeting Alice's "Grizzly Bears"
    And the stack resolves
    Then Alice's "Grizzly Bears" is 3/3
    And "Merfolk of the Pearl Trident" is 1/1
    And Alice's "Grizzly Bears" has flying
    And "Merfolk of the Pearl Trident" does not have flying
    When the game advances to Bob's beginning of combat
    Then Alice's "Grizzly Bears" does not have flying
    When Bob attacks with "Merfolk of the Pearl Trident", "Grizzly Bears"
    And Alice blocks Bob's "Grizzly Bears" with "Grizzly Bears"
    And combat ends
    Then Alice's "Grizzly Bears" has 2 damage

  @answered @model-labelled @proves:fleeting-flight
  Scenario: After Alice casts Fleeting Flight and Alice casts Shock, Grizzly Bears has 2 damage
    Given Alice controls "Plains", "Mountain"
    And Alice has "Fleeting Flight", "Shock" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Fleeting Flight" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 2 damage

  @answered @model-labelled @proves:fleeting-flight
  Scenario: After Alice casts Fleeting Flight and Bob blocks Alice's Grizzly Bears with Grizzly Bears, Bob's Grizzly Bears has no damage
    Given Alice controls "Plains", "Grizzly Bears"
    And Alice has "Fleeting Flight" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Fleeting Flight" targeting Bob's "Grizzly Bears"
    And Alice attacks with "Grizzly Bears"
    And Bob blocks Alice's "Grizzly Bears" with "Grizzly Bears"
    And combat ends
    Then Bob's "Grizzly Bears" has no damage
