Feature: Erebos, Bleak-Hearted

  @answered @model-labelled @proves:erebos-bleak-hearted
  Scenario: After Alice activates Erebos, Bleak-Hearted targeting Bob's Hill Giant, Bob has 0 cards in hand
    Given Alice controls "Erebos, Bleak-Hearted", "Hill Giant", "Merfolk of the Pearl Trident", 2 "Swamp"
    And Bob controls "Hill Giant"
    Then Alice can activate "Erebos, Bleak-Hearted"
    And Alice cannot activate "Erebos, Bleak-Hearted" targeting "Erebos, Bleak-Hearted"
    And "Erebos, Bleak-Hearted" has indestructible
    When Alice activates "Erebos, Bleak-Hearted" targeting Bob's "Hill Giant"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Merfolk of the Pearl Trident"
    Then Alice cannot activate "Erebos, Bleak-Hearted" because of cost
    When the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob's "Hill Giant" is 1/2
    And Alice has 18 life
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:erebos-bleak-hearted
  Scenario: After Alice activates Erebos, Bleak-Hearted targeting Enormous Baloth, Enormous Baloth is 7/7 by Alice's upkeep
    Given Alice controls "Erebos, Bleak-Hearted", 2 "Swamp", "Savannah Lions", "Enormous Baloth"
    When Alice activates "Erebos, Bleak-Hearted" targeting "Enormous Baloth"
    And Alice answers "sacrifice" with "Savannah Lions"
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Alice's upkeep
    Then "Enormous Baloth" is 7/7

  @answered @model-labelled @proves:erebos-bleak-hearted
  Scenario: After Alice casts Murder targeting Savannah Lions, Alice has 0 cards in hand
    Given Alice controls "Erebos, Bleak-Hearted", 3 "Swamp", "Savannah Lions"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:erebos-bleak-hearted
  Scenario: After Alice casts Wrath of God, Alice is asked may
    Given Alice controls "Erebos, Bleak-Hearted", "Pearled Unicorn", "Ancient Brontodon", 2 "Swamp", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "may"

  @answered @model-labelled @proves:erebos-bleak-hearted
  Scenario: After Bob casts Vindicate targeting Hill Giant, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Erebos, Bleak-Hearted"
    And Bob controls "Hill Giant", 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Hill Giant"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:erebos-bleak-hearted
  Scenario: After Bob casts Vindicate targeting Alice's tapped Swamp, Bob has priority
    Given Alice controls "Erebos, Bleak-Hearted", 3 "Swamp", "Hill Giant"
    And Alice has "Murder" in hand
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Alice casts "Murder" targeting "Hill Giant"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting Alice's tapped "Swamp"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:erebos-bleak-hearted
  Scenario: Erebos, Bleak-Hearted is not a creature
    Given Alice controls "Erebos, Bleak-Hearted", "Scathe Zombies"
    And Bob controls 3 "Scathe Zombies"
    Then "Erebos, Bleak-Hearted" is not a creature
