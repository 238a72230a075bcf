Feature: Halana and Alena, Partners

  @answered @model-labelled @proves:halana-and-alena-partners
  Scenario: Hill Giant does not have haste by Bob's precombat main phase
    Given Alice controls "Halana and Alena, Partners", "Grizzly Bears", "Hill Giant"
    Then "Halana and Alena, Partners" has first strike
    And "Halana and Alena, Partners" has reach
    When the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Halana and Alena, Partners"
    When Alice answers "target" with "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 5/5
    And "Grizzly Bears" is 2/2
    And "Hill Giant" has haste
    And "Grizzly Bears" does not have haste
    When the game advances to Bob's precombat main phase
    Then "Hill Giant" does not have haste

  @answered @model-labelled @proves:halana-and-alena-partners
  Scenario: Alice cannot answer target with Bob's Savannah Lions by Alice's beginning of combat
    Given it is Bob's precombat main phase
    And Alice controls "Halana and Alena, Partners", "Grizzly Bears", "Savannah Lions"
    And Bob controls "Savannah Lions"
    Then Bob can decline to attack
    When the game advances to Alice's beginning of combat
    Then Alice cannot answer "target" with Bob's "Savannah Lions"

  @answered @model-labelled @proves:halana-and-alena-partners
  Scenario: Alice cannot answer target with Island by Alice's beginning of combat
    Given Alice controls "Halana and Alena, Partners", "Craw Wurm", "Merfolk of the Pearl Trident", "Island"
    When the game advances to Alice's beginning of combat
    Then Alice cannot answer "target" with "Island"
