Feature: Secluded Courtyard

  @proves:secluded-courtyard
  Scenario: The colored mana pays for abilities of the chosen type only
    Given Alice controls "Secluded Courtyard", "Shivan Dragon", "Frozen Shade"
    When Alice answers "type" with "Dragon"
    Then Alice can activate "Shivan Dragon"
    And Alice cannot activate "Frozen Shade" because of cost
