Feature: Calix, Destiny's Hand

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: After Alice activates ability 2 of Calix, Destiny's Hand and Alice activates ability 1 of Calix, Destiny's Hand, Greed was revealed
    Given Alice controls "Calix, Destiny's Hand", "Nyxborn Courser"
    And Alice has "Merfolk of the Pearl Trident", 2 "Savannah Lions", "Air Elemental", "Ancient Brontodon", "Hill Giant", "Greed" on top of her library
    And Bob controls "Merfolk of the Pearl Trident", "Holy Strength"
    And Bob has 2 "Hill Giant" on top of his library
    And "Calix, Destiny's Hand" has 15 loyalty
    And "Holy Strength" is attached to Bob's "Merfolk of the Pearl Trident"
    Then Alice can activate ability 2 of "Calix, Destiny's Hand" targeting "Holy Strength" then "Nyxborn Courser"
    And Alice cannot activate ability 2 of "Calix, Destiny's Hand" targeting "Nyxborn Courser"
    And Alice can activate ability 2 of "Calix, Destiny's Hand" targeting Bob's "Merfolk of the Pearl Trident"
    And Alice cannot activate ability 2 of "Calix, Destiny's Hand" targeting "Holy Strength" then "Calix, Destiny's Hand"
    And Alice cannot activate ability 2 of "Calix, Destiny's Hand" targeting "Holy Strength" then "Holy Strength"
    And Alice can activate ability 3 of "Calix, Destiny's Hand"
    When Alice activates ability 2 of "Calix, Destiny's Hand" targeting "Holy Strength" then "Nyxborn Courser"
    Then Alice cannot activate ability 3 of "Calix, Destiny's Hand"
    When the game advances to Alice's precombat main phase
    Then Bob has 1 "Holy Strength" in exile
    When Alice activates ability 1 of "Calix, Destiny's Hand"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Hill Giant" in hand
    And "Calix, Destiny's Hand" has 13 loyalty counters
    And Alice looked at "Ancient Brontodon"
    And Bob has 2 "Hill Giant" in hand
    And Alice has no "Ancient Brontodon" in exile
    And Bob did not look at "Savannah Lions"
    And Alice did not look at Alice's "Hill Giant"
    And Alice did not look at Bob's "Hill Giant"
    When Alice activates ability 1 of "Calix, Destiny's Hand"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Greed" in hand
    And "Greed" was revealed

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: Alice can activate ability 2 of Calix, Destiny's Hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Calix, Destiny's Hand", "Circle of Protection: Red"
    And Bob controls "Seal of Removal"
    And Carol controls "Island"
    Then Alice cannot activate ability 2 of "Calix, Destiny's Hand" targeting "Island"
    And Alice can activate ability 2 of "Calix, Destiny's Hand"

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: After Alice activates ability 3 of Calix, Destiny's Hand, Bob has 1 Circle of Protection: Red in graveyard
    Given Alice controls "Calix, Destiny's Hand"
    And Alice has "Circle of Protection: Red" in graveyard
    And Bob has "Circle of Protection: Red" in graveyard
    And "Calix, Destiny's Hand" has 15 loyalty
    When Alice activates ability 3 of "Calix, Destiny's Hand"
    And the stack resolves
    Then Alice controls 1 "Circle of Protection: Red"
    And "Calix, Destiny's Hand" has 8 loyalty counters
    And Bob has 1 "Circle of Protection: Red" in graveyard

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: After Alice activates ability 1 of Calix, Destiny's Hand, Alice is asked may by Alice's precombat main phase
    Given Alice controls "Calix, Destiny's Hand"
    And Alice has "Nyxborn Courser" on top of her library
    When Alice activates ability 1 of "Calix, Destiny's Hand"
    And the game advances to Alice's precombat main phase
    Then Alice is asked "may"

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: After Alice activates ability 1 of Calix, Destiny's Hand, Alice cannot answer choose with Alice's Filler in library
    Given Alice controls "Calix, Destiny's Hand"
    And Alice has "Seal of Strength", "Unholy Strength" on top of her library
    When Alice activates ability 1 of "Calix, Destiny's Hand"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's "Filler" in library

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: After Alice activates ability 2 of Calix, Destiny's Hand and Alice casts Boomerang, Bob controls 1 Scathe Zombies
    Given Alice controls "Calix, Destiny's Hand", "Craw Wurm", "Holy Strength", 2 "Island"
    And Alice has "Boomerang" in hand
    And Bob controls "Scathe Zombies"
    And "Holy Strength" is attached to "Craw Wurm"
    When Alice activates ability 2 of "Calix, Destiny's Hand" targeting "Scathe Zombies" then "Holy Strength"
    And Alice casts "Boomerang" targeting "Craw Wurm"
    And the stack resolves
    Then Bob controls 1 "Scathe Zombies"

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: After Alice activates ability 3 of Calix, Destiny's Hand, Alice has 1 Memnite in graveyard
    Given Alice controls "Calix, Destiny's Hand"
    And Alice has "Memnite" in graveyard
    And "Calix, Destiny's Hand" has 15 loyalty
    When Alice activates ability 3 of "Calix, Destiny's Hand"
    And the stack resolves
    Then Alice has 1 "Memnite" in graveyard

  @answered @model-labelled @proves:calix-destinys-hand
  Scenario: After Alice activates ability 1 of Calix, Destiny's Hand, Alice has priority
    Given Alice controls "Calix, Destiny's Hand"
    And Alice has "Circle of Protection: Red", "Holy Strength" on top of her library
    When Alice activates ability 1 of "Calix, Destiny's Hand"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Holy Strength"
    Then Alice has priority
