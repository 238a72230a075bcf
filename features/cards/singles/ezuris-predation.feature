Feature: Ezuri's Predation

  @proves:ezuris-predation
  Scenario: Its caster matches unlike tokens with their prey
    Given Alice controls 8 "Forest", "Chatterfang, Squirrel General"
    And Alice has "Ezuri's Predation" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "Phyrexian Beast Token"
    Then Alice has priority
    And Bob has "Hill Giant" in graveyard
    And "Phyrexian Beast Token" has 3 damage
    And "Squirrel Token" has no damage
