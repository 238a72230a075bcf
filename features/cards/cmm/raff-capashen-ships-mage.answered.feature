Feature: Raff Capashen, Ship's Mage

  @answered @model-labelled @proves:raff-capashen-ships-mage
  Scenario: Alice cannot cast Vindicate
    Given it is Alice's upkeep
    And Alice controls "Raff Capashen, Ship's Mage", 2 "Plains", "Swamp"
    And Alice has "Bonesplitter", "Vindicate" in hand
    Then Alice can cast "Bonesplitter"
    And "Raff Capashen, Ship's Mage" has flash
    And "Raff Capashen, Ship's Mage" has flying
    And Alice cannot cast "Vindicate"

  @answered @model-labelled @proves:raff-capashen-ships-mage
  Scenario: After Alice casts Vault 75: Middle School, Bob cannot cast Vault 75: Middle School
    Given Alice controls "Raff Capashen, Ship's Mage", 4 "Plains"
    And Alice has "Vault 75: Middle School" in hand
    And Bob controls 4 "Plains"
    And Bob has "Fountain of Youth", "Vault 75: Middle School" in hand
    When Alice casts "Vault 75: Middle School"
    Then Bob cannot cast "Fountain of Youth"
    And Bob cannot cast "Vault 75: Middle School"

  @answered @model-labelled @proves:raff-capashen-ships-mage
  Scenario: Bob cannot cast Isamaru, Hound of Konda
    Given Alice controls "Raff Capashen, Ship's Mage"
    And Bob controls "Plains", "Mountain"
    And Bob has "Isamaru, Hound of Konda", "Shock" in hand
    Then Bob cannot cast "Isamaru, Hound of Konda"

  @answered @model-labelled @proves:raff-capashen-ships-mage
  Scenario: After Alice casts Vault 75: Middle School, Alice can cast Vault 75: Middle School
    Given Alice controls "Raff Capashen, Ship's Mage", 6 "Plains", 2 "Island"
    And Alice has 2 "Vault 75: Middle School", "Jace Beleren" in hand
    When Alice casts "Vault 75: Middle School"
    Then Alice can cast "Jace Beleren"
    And Alice can cast "Vault 75: Middle School"
