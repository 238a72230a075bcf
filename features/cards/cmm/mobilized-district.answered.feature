Feature: Mobilized District

  @answered @model-labelled @proves:mobilized-district
  Scenario: After Alice activates ability 2 of Mobilized District, Mobilized District does not have vigilance by Bob's precombat main phase
    Given Alice controls "Mobilized District", "Jace Beleren", "Barktooth Warbeard", 3 "Forest"
    And Bob controls "Garruk Wildspeaker", "Jace Beleren", "Isamaru, Hound of Konda"
    Then Alice can activate ability 2 of "Mobilized District"
    And Alice can tap "Mobilized District" for {C}
    When Alice activates ability 2 of "Mobilized District"
    And the stack resolves
    Then Alice controls 2 tapped lands
    And "Mobilized District" is a Citizen
    And "Mobilized District" is 3/3
    And "Mobilized District" is tapped
    And "Mobilized District" has vigilance
    When Alice activates ability 2 of "Mobilized District"
    Then Alice cannot activate ability 2 of "Mobilized District" because of cost
    When the game advances to Bob's precombat main phase
    Then "Mobilized District" does not have vigilance

  @answered @model-labelled @proves:mobilized-district
  Scenario: Alice cannot activate ability 2 of Mobilized District because of cost
    Given Alice controls "Mobilized District", 2 "Forest", "Mox Jasper"
    Then Alice cannot activate ability 2 of "Mobilized District" because of cost
