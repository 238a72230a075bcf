Feature: Zacama, Primal Calamity

  @proves:zacama-primal-calamity
  Scenario: Returned from the graveyard, it untaps nothing
    Given Alice controls 4 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Zacama, Primal Calamity" in graveyard
    When Alice casts "Zombify" targeting "Zacama, Primal Calamity" in graveyard
    And the stack resolves
    Then "Zacama, Primal Calamity" triggered 0 times
    And Alice controls 4 tapped lands

  @proves:zacama-primal-calamity
  Scenario: It untaps nothing for a player who takes the spell over
    Given Alice controls 7 "Plains", "Mountain", "Forest"
    And Alice has "Zacama, Primal Calamity" in hand
    And Bob controls tapped "Island", 6 "Snow-Covered Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "Zacama, Primal Calamity"
    And Bob casts "Aethersnatch" targeting "Zacama, Primal Calamity"
    And the stack resolves
    Then Bob controls "Zacama, Primal Calamity"
    And "Island" is tapped
