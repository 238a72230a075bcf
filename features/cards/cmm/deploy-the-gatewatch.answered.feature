Feature: Deploy the Gatewatch

  @answered @model-labelled @proves:deploy-the-gatewatch
  Scenario: After Alice casts Deploy the Gatewatch, Alice did not look at Craw Wurm
    Given Alice controls 6 "Plains"
    And Alice has "Deploy the Gatewatch" in hand
    And Alice has "Obsianus Golem", "Scathe Zombies", 3 "Hill Giant", "Garruk Wildspeaker", "Jace Beleren", "Savannah Lions" on top of her library
    And Bob has "Craw Wurm" on top of his library
    When Alice casts "Deploy the Gatewatch"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Garruk Wildspeaker" in library, "Jace Beleren" in library
    And Alice cannot answer "choose" with "Obsianus Golem" in library
    When Alice answers "choose" with "Jace Beleren"
    Then Alice has "Savannah Lions" on top of her library
    And Alice looked at "Jace Beleren"
    And Alice has 0 cards in exile
    And Bob has "Craw Wurm" on top of his library
    And Bob did not look at "Obsianus Golem"
    And Alice did not look at "Savannah Lions"
    And Alice did not look at "Craw Wurm"

  @answered @model-labelled @proves:deploy-the-gatewatch
  Scenario: After Alice casts Deploy the Gatewatch, Alice cannot answer choose with Jace Beleren in library, Jace Beleren in library, Jace Beleren in library
    Given Alice controls 6 "Plains"
    And Alice has "Deploy the Gatewatch" in hand
    And Alice has 3 "Jace Beleren" on top of her library
    When Alice casts "Deploy the Gatewatch"
    And the stack resolves
    Then Alice cannot answer "choose" with "Jace Beleren" in library, "Jace Beleren" in library, "Jace Beleren" in library

  @answered @model-labelled @proves:deploy-the-gatewatch
  Scenario: After Alice casts Deploy the Gatewatch, Alice has priority
    Given Alice controls 6 "Plains"
    And Alice has "Deploy the Gatewatch" in hand
    And Alice has "Scathe Zombies", 2 "Jace Beleren" on top of her library
    When Alice casts "Deploy the Gatewatch"
    And the stack resolves
    And Alice answers "choose" with "Jace Beleren", "Jace Beleren"
    Then Alice has priority
