Feature: Narset of the Ancient Way

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 2 of Narset of the Ancient Way and Alice activates ability 1 of Narset of the Ancient Way, Alice has {R} in her mana pool
    Given Alice controls "Narset of the Ancient Way"
    And Alice has "Grizzly Bears", "Gray Ogre" in hand
    And Bob controls "Island", "Pearled Unicorn"
    And Bob has "Jace Beleren", "Savannah Lions" in hand
    And "Narset of the Ancient Way" has 15 loyalty
    Then Alice can activate ability 1 of "Narset of the Ancient Way"
    And Alice can activate ability 3 of "Narset of the Ancient Way"
    When Alice activates ability 2 of "Narset of the Ancient Way"
    Then Alice cannot activate ability 3 of "Narset of the Ancient Way"
    When the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "discard"
    And Alice can answer "discard" with "Grizzly Bears" in hand
    When Alice answers "discard" with "Gray Ogre"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    When Alice answers "target" with "Pearled Unicorn"
    Then Bob has 1 "Pearled Unicorn" in graveyard
    And Bob has 2 cards in hand
    When the game advances to Alice's precombat main phase
    Then Alice has 3 cards in hand
    When Alice activates ability 1 of "Narset of the Ancient Way"
    And the stack resolves
    Then Alice is asked "color"
    And Alice can answer "color" with blue
    And Alice can answer "color" with red
    And Alice can answer "color" with white
    When Alice answers "color" with white
    Then "Narset of the Ancient Way" has 14 loyalty counters
    And Alice has 22 life
    And Alice has {W} in her mana pool
    And Bob has 20 life
    When the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "color" with red
    Then Alice has {R} in her mana pool

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 3 of Narset of the Ancient Way and Alice casts Bonesplitter, Narset of the Ancient Way has 7 loyalty counters
    Given Alice controls "Narset of the Ancient Way", "Plains"
    And Alice has "Bonesplitter" in hand
    And "Narset of the Ancient Way" has 15 loyalty
    When Alice activates ability 3 of "Narset of the Ancient Way"
    And the game advances to Alice's precombat main phase
    Then Bob controls no "Narset of the Ancient Way Emblem"
    When Alice casts "Bonesplitter"
    Then Alice is asked "target"
    And Alice can answer "target" with "Narset of the Ancient Way"
    When Alice answers "target" with "Narset of the Ancient Way"
    And the stack resolves
    Then "Narset of the Ancient Way" has 7 loyalty counters

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 2 of Narset of the Ancient Way and Alice activates ability 1 of Narset of the Ancient Way, Alice cannot cast Merfolk of the Pearl Trident because of cost
    Given Alice controls "Narset of the Ancient Way"
    And Alice has "Jace Beleren", "Bonesplitter", "Merfolk of the Pearl Trident", "Hill Giant", "Wall of Stone", "Craw Wurm", "Greed" in hand
    And "Narset of the Ancient Way" has 15 loyalty
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "discard" with "Wall of Stone"
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Craw Wurm"
    And Alice activates ability 1 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "color" with blue
    Then Alice has {U} in her mana pool
    And Alice cannot cast "Merfolk of the Pearl Trident" because of cost

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 2 of Narset of the Ancient Way, Alice is asked may
    Given Alice controls "Narset of the Ancient Way"
    When Alice activates ability 2 of "Narset of the Ancient Way"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 1 of Narset of the Ancient Way and Alice casts Fountain of Youth, Alice cannot activate Fountain of Youth because of cost
    Given Alice controls "Narset of the Ancient Way", "Forest"
    And Alice has "Fountain of Youth" in hand
    When Alice activates ability 1 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "color" with white
    And Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice cannot activate "Fountain of Youth" because of cost

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 1 of Narset of the Ancient Way and Alice activates ability 2 of Narset of the Ancient Way, Narset of the Ancient Way triggered 0 times
    Given Alice controls "Narset of the Ancient Way"
    When Alice activates ability 1 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "color" with red
    Then Alice has priority
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "may" with no
    Then "Narset of the Ancient Way" triggered 0 times

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 2 of Narset of the Ancient Way and Bob casts Sky Skiff, Bob has priority
    Given Alice controls "Narset of the Ancient Way", "Island", "Forest"
    And Alice has "Jace Beleren", 2 "Grizzly Bears", 2 "Shock", "Dark Heart of the Wood", "Giant Spider", "Hill Giant" in hand
    And Bob controls 2 "Plains"
    And Bob has "Sky Skiff" in hand
    And "Narset of the Ancient Way" has 15 loyalty
    When Alice activates ability 2 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "discard" with "Shock"
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Grizzly Bears"
    And Alice activates ability 3 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    Then Alice has priority
    When the game advances to Bob's precombat main phase
    And Bob casts "Sky Skiff"
    Then Bob has priority

  @answered @model-labelled @proves:narset-of-the-ancient-way
  Scenario: After Alice activates ability 2 of Narset of the Ancient Way, Narset of the Ancient Way triggered 0 times
    Given Alice controls "Narset of the Ancient Way"
    And Alice has "Dryad Arbor" in hand
    When Alice activates ability 2 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "discard" with "Dryad Arbor"
    Then "Narset of the Ancient Way" triggered 0 times
