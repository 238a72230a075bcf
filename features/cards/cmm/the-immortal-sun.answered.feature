Feature: The Immortal Sun

  @answered @model-labelled @proves:the-immortal-sun
  Scenario: After Bob casts Prodigal Sorcerer, Bob controls 3 tapped lands by Alice's precombat main phase
    Given Alice controls "The Immortal Sun", "Jace Beleren", 3 "Island"
    And Alice has "Prodigal Sorcerer" in hand
    And Bob controls 3 "Island"
    And Bob has "Prodigal Sorcerer" in hand
    Then Alice cannot activate ability 1 of "Jace Beleren"
    When Alice casts "Prodigal Sorcerer"
    And the game advances to Bob's precombat main phase
    Then Alice's "Prodigal Sorcerer" is 2/2
    And Alice controls 2 tapped lands
    And Alice has 0 cards in hand
    When Bob casts "Prodigal Sorcerer"
    And the game advances to Alice's precombat main phase
    Then Alice has 2 cards in hand
    And Bob's "Prodigal Sorcerer" is 1/1
    And Bob has 1 cards in hand
    And Bob controls 3 tapped lands

  @answered @model-labelled @proves:the-immortal-sun
  Scenario: Bob cannot activate ability 1 of Jace Beleren
    Given it is Bob's precombat main phase
    And Alice controls "The Immortal Sun"
    And Bob controls "Jace Beleren"
    Then Bob cannot activate ability 1 of "Jace Beleren"

  @answered @model-labelled @proves:the-immortal-sun
  Scenario: Alice cannot activate Fountain of Youth because of cost
    Given Alice controls "The Immortal Sun", "Forest", "Fountain of Youth"
    Then Alice cannot activate "Fountain of Youth" because of cost
