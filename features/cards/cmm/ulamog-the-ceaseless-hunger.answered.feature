Feature: Ulamog, the Ceaseless Hunger

  @answered @model-labelled @proves:ulamog-the-ceaseless-hunger
  Scenario: After Alice casts Ulamog, the Ceaseless Hunger, Ulamog, the Ceaseless Hunger has indestructible by Bob's beginning of combat
    Given Alice controls 10 "Forest", "Craw Wurm"
    And Alice has "Ulamog, the Ceaseless Hunger" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Ulamog, the Ceaseless Hunger"
    Then Alice is asked "target"
    And Alice can answer "target" with "Forest", "Forest"
    When Alice answers "target" with "Craw Wurm", "Hill Giant"
    And the game advances to Bob's beginning of combat
    Then Alice has 1 "Craw Wurm" in exile
    And "Ulamog, the Ceaseless Hunger" has indestructible

  @answered @model-labelled @proves:ulamog-the-ceaseless-hunger
  Scenario: After Alice attacks with Ulamog, the Ceaseless Hunger, Dryad Arbor, Alice has 0 cards in exile by Bob's beginning of combat
    Given Alice controls "Ulamog, the Ceaseless Hunger", "Dryad Arbor"
    And Bob has "Grizzly Bears" on top of his library
    When Alice attacks with "Ulamog, the Ceaseless Hunger", "Dryad Arbor"
    And the game advances to Bob's beginning of combat
    Then Bob has 1 "Grizzly Bears" in exile
    And Bob does not lose
    And Bob has 20 cards in exile
    And Alice has 0 cards in exile

  @answered @model-labelled @proves:ulamog-the-ceaseless-hunger
  Scenario: After Alice attacks Bob with Ulamog, the Ceaseless Hunger, Carol has no Grizzly Bears in exile
    Given the players are Alice, Bob and Carol
    And Alice controls "Ulamog, the Ceaseless Hunger"
    And Carol has "Grizzly Bears" on top of her library
    When Alice attacks Bob with "Ulamog, the Ceaseless Hunger"
    And the stack resolves
    Then Carol has no "Grizzly Bears" in exile
    And Alice has priority
