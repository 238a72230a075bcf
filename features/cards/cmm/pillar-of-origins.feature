Feature: Pillar of Origins

  @proves:pillar-of-origins
  Scenario: The mana is not for abilities of the chosen type
    Given Alice controls "Pillar of Origins", "Shivan Dragon"
    When Alice answers "type" with "Dragon"
    Then Alice cannot activate "Shivan Dragon" because of cost
