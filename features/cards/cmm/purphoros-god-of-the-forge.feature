Feature: Purphoros, God of the Forge

  @proves:purphoros-god-of-the-forge
  Scenario: At devotion five he is a creature, and his own arrival deals no damage
    Given Alice controls 2 "Fire Elemental", 4 "Mountain"
    And Alice has "Purphoros, God of the Forge" in hand
    When Alice casts "Purphoros, God of the Forge"
    And the stack resolves
    Then "Purphoros, God of the Forge" is a creature
    And Bob has 20 life
