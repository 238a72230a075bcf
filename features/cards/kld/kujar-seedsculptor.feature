Feature: Kujar Seedsculptor

  @proves:kujar-seedsculptor
  Scenario: It puts a counter on one of her creatures
    Given Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Kujar Seedsculptor", "Ornithopter" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Kujar Seedsculptor"
    And the stack resolves
    Then Alice is asked "target" with options "Kujar Seedsculptor", "Grizzly Bears"
    When Alice answers "target" with "Grizzly Bears"
    Then the stack is empty
    When Alice casts "Ornithopter"
    And the top of the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Kujar Seedsculptor" is 1/2
    And the stack is empty

  @proves:kujar-seedsculptor @ruling
  Scenario: It can choose itself
    Given Alice controls 2 "Forest"
    And Alice has "Kujar Seedsculptor" in hand
    When Alice casts "Kujar Seedsculptor"
    And the stack resolves
    Then "Kujar Seedsculptor" is 2/3
