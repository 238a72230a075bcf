Feature: Glarb, Calamity's Augur

  @proves:glarb-calamitys-augur
  Scenario: Its controller alone sees the top card
    Given Alice controls "Glarb, Calamity's Augur"
    And Alice has "Shock" on top of her library
    Then Alice can see "Shock"
    And Bob cannot see "Shock"
