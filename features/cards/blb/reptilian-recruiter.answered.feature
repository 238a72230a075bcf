Feature: Reptilian Recruiter

  @answered @model-labelled @proves:reptilian-recruiter
  Scenario: After Alice casts Reptilian Recruiter, Reptilian Recruiter has trample
    Given Alice controls 5 "Mountain", "Craw Wurm"
    And Alice has "Reptilian Recruiter" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Reptilian Recruiter"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Mountain"
    When Alice answers "target" with "Craw Wurm"
    Then "Craw Wurm" does not have haste
    And "Reptilian Recruiter" has trample

  @answered @model-labelled @proves:reptilian-recruiter
  Scenario: After Alice casts Reptilian Recruiter, Canal Monitor does not have haste by Bob's precombat main phase
    Given Alice controls 4 "Mountain", "Firdoch Core"
    And Alice has "Reptilian Recruiter" in hand
    And Bob controls tapped "Savannah Lions", tapped "Canal Monitor"
    When Alice casts "Reptilian Recruiter"
    And the stack resolves
    And Alice answers "target" with "Canal Monitor"
    Then Alice can attack with "Canal Monitor"
    And Bob controls 1 tapped creature
    And "Savannah Lions" does not have haste
    When the game advances to Bob's precombat main phase
    Then Bob controls 1 "Canal Monitor"
    And "Canal Monitor" does not have haste

  @answered @model-labelled @proves:reptilian-recruiter
  Scenario: After Alice casts Reptilian Recruiter, Hill Giant does not have haste
    Given Alice controls 5 "Mountain", "Hill Giant"
    And Alice has "Reptilian Recruiter" in hand
    When Alice casts "Reptilian Recruiter"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    Then "Hill Giant" does not have haste

  @answered @model-labelled @proves:reptilian-recruiter
  Scenario: After Alice casts Reptilian Recruiter, Savannah Lions has haste
    Given Alice controls 5 "Mountain", "Savannah Lions"
    And Alice has "Reptilian Recruiter" in hand
    When Alice casts "Reptilian Recruiter"
    And the stack resolves
    And Alice answers "target" with "Savannah Lions"
    Then "Savannah Lions" has haste

  @answered @model-labelled @proves:reptilian-recruiter
  Scenario: After Alice casts Reptilian Recruiter, Reptilian Recruiter does not have haste
    Given Alice controls 5 "Mountain"
    And Alice has "Reptilian Recruiter" in hand
    When Alice casts "Reptilian Recruiter"
    And the stack resolves
    Then "Reptilian Recruiter" does not have haste
