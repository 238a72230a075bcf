Feature: Teapot Slinger

  @proves:teapot-slinger
  Scenario: More mana spent in response doesn't undo the trigger
    Given Alice controls "Teapot Slinger", 4 "Mountain", 4 "Plains"
    And Alice has "Hill Giant", "Angel's Mercy" in hand
    When Alice casts "Hill Giant" paying with 4 "Mountain"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Bob has 18 life
