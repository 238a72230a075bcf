Feature: Night Market Lookout

  @proves:night-market-lookout @ruling
  Scenario: Attacking taps it, which drains 1 life
    Given Alice controls "Night Market Lookout", "Grizzly Bears"
    When Alice attacks with "Night Market Lookout", "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life
    And it is Alice's declare attackers step

  @proves:night-market-lookout @ruling @cr:603.2e
  Scenario: Tapping it again while it is tapped does nothing
    Given Alice controls tapped "Night Market Lookout"
    And Bob controls "Icy Manipulator", "Island"
    When Bob activates "Icy Manipulator" targeting "Night Market Lookout"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 20 life
    And "Night Market Lookout" triggered 0 times

  @proves:night-market-lookout
  Scenario: Crewing a Vehicle drains too
    Given Alice controls "Night Market Lookout", "Sky Skiff"
    When Alice crews "Sky Skiff" with "Night Market Lookout"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life

  @proves:night-market-lookout @ruling
  Scenario: It has no way to tap itself
    Given Alice controls "Night Market Lookout"
    Then Alice cannot activate "Night Market Lookout" because of restriction
