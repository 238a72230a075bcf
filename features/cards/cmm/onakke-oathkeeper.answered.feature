Feature: Onakke Oathkeeper

  @answered @model-labelled @proves:onakke-oathkeeper
  Scenario: After Alice activates Onakke Oathkeeper in graveyard targeting Alice's Jace Beleren in graveyard, Alice controls 6 tapped lands
    Given Alice controls 6 "Plains"
    And Alice has "Onakke Oathkeeper", "Jace Beleren" in graveyard
    And Bob has "Jace Beleren" in graveyard
    Then Alice can activate "Onakke Oathkeeper" in graveyard
    And Alice cannot activate "Onakke Oathkeeper" in graveyard targeting "Onakke Oathkeeper" in graveyard
    And Alice cannot activate "Onakke Oathkeeper" in graveyard targeting Bob's "Jace Beleren" in graveyard
    And Alice can activate "Onakke Oathkeeper" in graveyard targeting Alice's "Jace Beleren" in graveyard
    When Alice activates "Onakke Oathkeeper" in graveyard targeting Alice's "Jace Beleren" in graveyard
    Then Alice has 1 "Onakke Oathkeeper" in exile
    When the stack resolves
    Then Alice controls 1 "Jace Beleren"
    And Alice controls 6 tapped lands

  @answered @model-labelled @proves:onakke-oathkeeper
  Scenario: Alice can attack Bob's Jace Beleren with Merfolk of the Pearl Trident by Alice's beginning of combat
    Given it is Bob's precombat main phase
    And Alice controls "Onakke Oathkeeper", "Merfolk of the Pearl Trident", "Jace Beleren"
    And Bob controls "Hill Giant", "Jace Beleren"
    Then Bob cannot attack Alice's "Jace Beleren" with "Hill Giant"
    And Bob can attack with "Hill Giant"
    When the game advances to Alice's beginning of combat
    Then Alice can attack Bob's "Jace Beleren" with "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:onakke-oathkeeper
  Scenario: Bob can attack Garruk Wildspeaker with Grizzly Bears
    Given it is Bob's precombat main phase
    And Alice controls "Onakke Oathkeeper", "Garruk Wildspeaker"
    And Bob controls "Plains", "Grizzly Bears"
    Then Bob can attack "Garruk Wildspeaker" with "Grizzly Bears"
