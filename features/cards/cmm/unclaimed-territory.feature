Feature: Unclaimed Territory

  @proves:unclaimed-territory
  Scenario: Its colored mana doesn't pay for an ability of a creature of the chosen type
    Given Alice controls "Unclaimed Territory", "Shivan Dragon"
    When Alice answers "type" with "Dragon"
    Then Alice cannot activate "Shivan Dragon" because of cost
