Feature: Fiendlash

  @proves:fiendlash
  Scenario: The creature deals the damage, so its lifelink works
    Given Alice controls "Fiendlash", "Child of Night", "Mountain"
    And Alice has "Shock" in hand
    And "Fiendlash" is attached to "Child of Night"
    When Alice casts "Shock" targeting "Child of Night"
    And the stack resolves
    And Alice answers "target" with Bob
    Then Bob has 16 life
    And Alice has 24 life
