Feature: Etali, Primal Storm

  @answered @model-labelled @proves:etali-primal-storm
  Scenario: After Alice attacks Carol with Etali, Primal Storm, Alice has 1 cards in exile
    Given the players are Alice, Bob and Carol
    And Alice controls "Etali, Primal Storm"
    When Alice attacks Carol with "Etali, Primal Storm"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    And combat ends
    Then Bob has 1 cards in exile
    And Carol has 1 cards in exile
    And Alice has 1 cards in exile

  @answered @model-labelled @proves:etali-primal-storm
  Scenario: After Alice attacks with Etali, Primal Storm, Alice has 1 cards in exile by Alice's beginning of combat
    Given Alice controls "Etali, Primal Storm"
    And Alice has "Grizzly Bears" on top of her library
    When Alice attacks with "Etali, Primal Storm"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Grizzly Bears" in exile
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Etali, Primal Storm"
    And the stack resolves
    And Alice answers "may" with no
    And the game advances to Alice's beginning of combat
    Then Alice has 1 cards in exile

  @answered @model-labelled @proves:etali-primal-storm
  Scenario: After Alice attacks with Etali, Primal Storm, Alice has priority
    Given Alice controls "Etali, Primal Storm"
    When Alice attacks with "Etali, Primal Storm"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
