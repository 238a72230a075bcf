Feature: Byway Barterer

  @proves:byway-barterer
  Scenario: More mana spent in response doesn't undo the trigger
    Given Alice controls "Byway Barterer", 4 "Mountain", 4 "Plains"
    And Alice has "Hill Giant", "Angel's Mercy" in hand
    When Alice casts "Hill Giant" paying with 4 "Mountain"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 2 cards in hand
