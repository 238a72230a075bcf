Feature: Rankle, Master of Pranks

  @answered @model-labelled @proves:rankle-master-of-pranks
  Scenario: After Alice casts Rankle, Master of Pranks and Alice attacks with Rankle, Master of Pranks, Bob has 2 cards in hand
    Given Alice controls 4 "Swamp", "Scathe Zombies"
    And Alice has "Rankle, Master of Pranks", "Hill Giant" in hand
    And Bob controls "Fire Elemental"
    And Bob has "Grizzly Bears", "Craw Wurm" in hand
    When Alice casts "Rankle, Master of Pranks"
    Then Alice can attack with "Rankle, Master of Pranks"
    When Alice attacks with "Rankle, Master of Pranks"
    And combat ends
    Then Alice is asked "mode"
    And Alice can answer "mode" with 1, 2, 3
    And Alice can answer "mode" with nothing
    When Alice answers "mode" with 1, 2, 3
    Then Bob is asked "discard"
    When Bob answers "discard" with "Craw Wurm"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Scathe Zombies"
    Then Alice has 1 cards in hand
    And Alice has 19 life
    And Bob has 1 "Fire Elemental" in graveyard
    And "Rankle, Master of Pranks" has flying
    And Bob has 16 life
    And Bob has 2 cards in hand

  @answered @model-labelled @proves:rankle-master-of-pranks
  Scenario: After Alice casts Rankle, Master of Pranks and Carol blocks Alice's Grizzly Bears with Scathe Zombies, Hill Giant, Bob has 1 Obsianus Golem in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp", "Merfolk of the Pearl Trident", "Grizzly Bears"
    And Alice has "Rankle, Master of Pranks" in hand
    And Bob controls "Obsianus Golem"
    And Bob has "Angel's Mercy" in hand
    And Carol controls "Hill Giant", "Scathe Zombies", "Grizzly Bears"
    And Carol has "Scathe Zombies" in hand
    When Alice casts "Rankle, Master of Pranks"
    And Alice attacks Carol with "Rankle, Master of Pranks", "Grizzly Bears"
    And Carol blocks Alice's "Grizzly Bears" with "Scathe Zombies", "Hill Giant"
    And combat ends
    And Alice answers "combat-damage" with 1 to Carol's "Scathe Zombies", 1 to "Hill Giant"
    And Alice answers "mode" with 1, 2, 3
    And Alice answers "sacrifice" with "Merfolk of the Pearl Trident"
    Then Carol is asked "sacrifice"
    When Carol answers "sacrifice" with Carol's "Grizzly Bears"
    Then Carol has 1 cards in hand
    And Bob has 1 cards in hand
    And Carol has 16 life
    And Bob has 19 life
    And Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:rankle-master-of-pranks
  Scenario: After Alice attacks with Rankle, Master of Pranks and Alice casts Sivvi's Valor using its alternative cost, Alice is asked mode
    Given Alice controls "Rankle, Master of Pranks", "Grizzly Bears", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Rankle, Master of Pranks"
    And Bob blocks "Rankle, Master of Pranks" with "Giant Spider"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    Then Alice is asked "mode"

  @answered @model-labelled @proves:rankle-master-of-pranks
  Scenario: After Alice casts Soul's Fire targeting Rankle, Master of Pranks then Alice, Alice has priority
    Given Alice controls "Rankle, Master of Pranks", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Rankle, Master of Pranks" then Alice
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:rankle-master-of-pranks
  Scenario: After Alice attacks with Rankle, Master of Pranks and Bob blocks Rankle, Master of Pranks with Air Elemental, Air Elemental, Alice has priority
    Given Alice controls "Rankle, Master of Pranks"
    And Bob controls 2 "Air Elemental"
    When Alice attacks with "Rankle, Master of Pranks"
    And Bob blocks "Rankle, Master of Pranks" with "Air Elemental", "Air Elemental"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Air Elemental", 2 to "Air Elemental"
    Then Alice has priority
