@proves:depala-pilot-exemplar
Feature: Depala, Pilot Exemplar

  Scenario: She boosts her controller's other Dwarves and crewed Vehicles
    Given Alice controls "Depala, Pilot Exemplar", "Aerial Responder", "Grizzly Bears", "Sky Skiff"
    And Bob controls "Dwarven Warriors", "Dune Drifter", "Hill Giant"
    When Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    And Bob crews "Dune Drifter" with "Hill Giant"
    And the stack resolves
    Then "Depala, Pilot Exemplar" is 3/3
    And "Aerial Responder" is 3/4
    And "Grizzly Bears" is 2/2
    And "Sky Skiff" is 3/4
    And "Dwarven Warriors" is 1/1
    And "Dune Drifter" is 3/3
    And "Depala, Pilot Exemplar" triggered 0 times

  @ruling
  Scenario: Attacking taps her, and X digs for Dwarves and Vehicles
    Given Alice controls "Depala, Pilot Exemplar", 4 "Plains"
    And Alice's library is "Sky Skiff", "Forest", "Gearshift Ace", "Aerial Responder"
    Then Alice cannot activate "Depala, Pilot Exemplar"
    When Alice attacks with "Depala, Pilot Exemplar"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 3
    Then Alice has "Sky Skiff", "Gearshift Ace" in hand
    And "Forest" was revealed
    And Alice's library is "Aerial Responder", "Forest"
    And Alice controls 3 tapped "Plains"
    And it is Alice's declare attackers step

  Scenario: The rest go under in an order that she does not choose
    Given Alice controls "Depala, Pilot Exemplar", "Sky Skiff"
    And Alice has {C}{C} in her mana pool
    And Alice has "Forest", "Island", "Swamp" on top of her library
    And Bob has "Mountain" on top of his library
    When Alice crews "Sky Skiff" with "Depala, Pilot Exemplar"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 2
    Then Alice has "Swamp" on top of her library
    And Bob has "Mountain" on top of his library
    And Alice has 0 cards in hand
    And Alice was never asked "order-cards"

  Scenario: The payment can be declined
    Given Alice controls "Depala, Pilot Exemplar", 2 "Plains"
    And Alice has "Sky Skiff" on top of her library
    And Bob controls "Forest"
    When Alice attacks with "Depala, Pilot Exemplar"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And Alice has 0 cards in hand
    And "Sky Skiff" was not revealed
    And it is Alice's declare attackers step

  @ruling
  Scenario: Tapping her when she is tapped does nothing
    Given Alice controls tapped "Depala, Pilot Exemplar"
    And Bob has "Pressure Point" in hand
    And Bob has {C}{W} in his mana pool
    When Bob casts "Pressure Point" targeting "Depala, Pilot Exemplar"
    And the stack resolves
    Then "Depala, Pilot Exemplar" triggered 0 times
