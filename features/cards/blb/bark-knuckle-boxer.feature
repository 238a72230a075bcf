Feature: Bark-Knuckle Boxer

  @proves:bark-knuckle-boxer
  Scenario: More mana spent in response doesn't undo the trigger
    Given Alice controls "Bark-Knuckle Boxer", 4 "Mountain", 4 "Plains"
    And Alice has "Hill Giant", "Angel's Mercy" in hand
    When Alice casts "Hill Giant" paying with 4 "Mountain"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Bark-Knuckle Boxer" has indestructible
