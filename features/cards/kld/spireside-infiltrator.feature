Feature: Spireside Infiltrator

  @proves:spireside-infiltrator @ruling
  Scenario: Attacking taps it, which deals 1 damage to the opponent
    Given Alice controls "Spireside Infiltrator", "Grizzly Bears"
    When Alice attacks with "Spireside Infiltrator", "Grizzly Bears"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 19 life
    And it is Alice's declare attackers step

  @proves:spireside-infiltrator @ruling @cr:603.2e
  Scenario: Tapping it again while it is tapped does nothing
    Given Alice controls "Spireside Infiltrator"
    And Bob controls "Icy Manipulator" as "first", "Icy Manipulator" as "second", 2 "Island"
    When Bob activates "first" targeting "Spireside Infiltrator"
    And the stack resolves
    And Bob activates "second" targeting "Spireside Infiltrator"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 19 life
