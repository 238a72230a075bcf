Feature: Brave-Kin Duo

  @answered @model-labelled @proves:brave-kin-duo
  Scenario: After Alice activates Brave-Kin Duo targeting Brave-Kin Duo, Brave-Kin Duo is 1/1 by Alice's precombat main phase
    Given Alice controls "Brave-Kin Duo", "Plains"
    Then Alice can activate "Brave-Kin Duo"
    And Alice cannot activate "Brave-Kin Duo" targeting "Plains"
    When Alice activates "Brave-Kin Duo" targeting "Brave-Kin Duo"
    And the stack resolves
    Then "Brave-Kin Duo" is 2/2
    And "Brave-Kin Duo" is tapped
    And Alice controls 1 tapped land
    When the game advances to Alice's precombat main phase
    Then "Brave-Kin Duo" is 1/1

  @answered @model-labelled @proves:brave-kin-duo
  Scenario: Alice cannot activate Brave-Kin Duo
    Given it is Alice's upkeep
    And Alice controls "Brave-Kin Duo", "Plains"
    Then Alice cannot activate "Brave-Kin Duo"
