Feature: Byrke, Long Ear of the Law

  @answered @model-labelled @proves:byrke-long-ear-of-the-law
  Scenario: After Alice casts Byrke, Long Ear of the Law and Alice attacks with Hill Giant, Hill Giant is 5/5
    Given Alice controls 5 "Plains", "Forest", "Hill Giant"
    And Alice has "Byrke, Long Ear of the Law" in hand
    And Bob controls "Grizzly Bears"
    And "Hill Giant" has 1 +1/+1 counter
    When Alice casts "Byrke, Long Ear of the Law"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Hill Giant"
    And Alice cannot answer "target" with "Plains"
    And Alice can answer "target" with "Hill Giant", "Grizzly Bears"
    And Alice cannot answer "target" with "Hill Giant", "Grizzly Bears", "Byrke, Long Ear of the Law"
    When Alice answers "target" with "Grizzly Bears"
    Then "Grizzly Bears" is 3/3
    And "Byrke, Long Ear of the Law" has vigilance
    When Alice attacks with "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 5/5

  @answered @model-labelled @proves:byrke-long-ear-of-the-law
  Scenario: After Alice attacks with Hill Giant, Byrke, Long Ear of the Law triggered 0 times
    Given Alice controls "Byrke, Long Ear of the Law", "Hill Giant"
    And "Hill Giant" has 2 charge counters
    When Alice attacks with "Hill Giant"
    And combat ends
    Then "Byrke, Long Ear of the Law" triggered 0 times

  @answered @model-labelled @proves:byrke-long-ear-of-the-law
  Scenario: After Bob attacks with Hill Giant, Alice has 16 life
    Given it is Bob's precombat main phase
    And Alice controls "Byrke, Long Ear of the Law"
    And Bob controls "Hill Giant"
    And "Hill Giant" has 1 +1/+1 counter
    When Bob attacks with "Hill Giant"
    And combat ends
    Then Alice has 16 life

  @answered @model-labelled @proves:byrke-long-ear-of-the-law
  Scenario: After Alice attacks with Soldier Token, Byrke, Long Ear of the Law, Byrke, Long Ear of the Law is 16/16
    Given Alice controls "Byrke, Long Ear of the Law", "Soldier Token of Raise the Alarm"
    And "Byrke, Long Ear of the Law" has 6 +1/+1 counters
    And "Byrke, Long Ear of the Law" has 2 charge counters
    When Alice attacks with "Soldier Token", "Byrke, Long Ear of the Law"
    And the stack resolves
    Then "Byrke, Long Ear of the Law" is 16/16
