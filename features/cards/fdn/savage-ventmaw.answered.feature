Feature: Savage Ventmaw

  @answered @model-labelled @proves:savage-ventmaw
  Scenario: After Alice attacks with Savage Ventmaw, Servo Token, Bob has no mana in his mana pool
    Given Alice controls "Savage Ventmaw", "Servo Token of Servo Exhibition"
    Then "Savage Ventmaw" has flying
    When Alice attacks with "Savage Ventmaw", "Servo Token"
    And combat ends
    Then Alice has {R}{R}{R}{G}{G}{G} in her mana pool
    And Bob has no mana in his mana pool
