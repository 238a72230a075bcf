Feature: Silent Arbiter

  @answered @model-labelled @proves:silent-arbiter
  Scenario: Alice cannot attack with Silent Arbiter, Hill Giant
    Given Alice controls "Silent Arbiter", "Hill Giant"
    Then Alice cannot attack with "Silent Arbiter", "Hill Giant"

  @answered @model-labelled @proves:silent-arbiter
  Scenario: After Bob attacks with Servo Token, Alice cannot block Servo Token with Silent Arbiter, Hill Giant
    Given it is Bob's precombat main phase
    And Alice controls "Silent Arbiter", "Hill Giant"
    And Bob controls "Servo Token of Servo Exhibition"
    When Bob attacks with "Servo Token"
    Then Alice cannot block "Servo Token" with "Silent Arbiter", "Hill Giant"
