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
    Given the card:
      """
      CARD Test Seizure
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        lasting forever
          affect $spell
            controller you
      END
      """
    And Alice controls 7 "Plains", "Mountain", "Forest"
    And Alice has "Zacama, Primal Calamity" in hand
    And Bob controls tapped "Island"
    And Bob has "Test Seizure" in hand
    When Alice casts "Zacama, Primal Calamity"
    And Bob casts "Test Seizure" targeting "Zacama, Primal Calamity"
    And the stack resolves
    Then Bob controls "Zacama, Primal Calamity"
    And "Island" is tapped
