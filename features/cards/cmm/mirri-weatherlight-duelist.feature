Feature: Mirri, Weatherlight Duelist

  @proves:mirri-weatherlight-duelist
  Scenario: An opponent whom she doesn't attack is limited too
    Given the players are Alice, Bob and Carol
    And Alice controls "Mirri, Weatherlight Duelist", "Craw Wurm"
    And Carol controls "Grizzly Bears", "Hill Giant"
    When Alice attacks Bob with "Mirri, Weatherlight Duelist"
    And Alice attacks Carol with "Craw Wurm"
    And the stack resolves
    Then Carol can block "Craw Wurm" with "Hill Giant"
    And Carol cannot block "Craw Wurm" with "Grizzly Bears", "Hill Giant"
