Feature: Erebos, Bleak-Hearted

  @proves:erebos-bleak-hearted
  Scenario: At devotion four he is no creature
    Given Alice controls "Erebos, Bleak-Hearted", "Black Knight", "Scathe Zombies"
    Then "Erebos, Bleak-Hearted" is not a creature

  @proves:erebos-bleak-hearted
  Scenario: At devotion five he is a creature, and can't pay for his own ability
    Given Alice controls "Erebos, Bleak-Hearted", 4 "Greed", 2 "Swamp"
    Then "Erebos, Bleak-Hearted" is a creature
    And Alice cannot activate "Erebos, Bleak-Hearted" targeting "Erebos, Bleak-Hearted" because of cost

  @proves:erebos-bleak-hearted
  Scenario: His own death draws nothing
    Given Alice controls "Erebos, Bleak-Hearted", 4 "Greed", "Claws of Gix", "Swamp"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Erebos, Bleak-Hearted"
    Then the stack is "Claws of Gix"
