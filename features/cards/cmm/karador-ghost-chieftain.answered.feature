Feature: Karador, Ghost Chieftain

  @answered @model-labelled @proves:karador-ghost-chieftain
  Scenario: After Alice casts Karador, Ghost Chieftain, Alice cannot cast Bob's Grizzly Bears in graveyard using Karador, Ghost Chieftain
    Given Alice controls 5 "Plains", "Swamp", 2 "Forest"
    And Alice has "Karador, Ghost Chieftain" in hand
    And Alice has "Obsianus Golem", "Giant Growth", "Savannah Lions" in graveyard
    And Bob has "Grizzly Bears", "Air Elemental", "Hill Giant" in graveyard
    When Alice casts "Karador, Ghost Chieftain"
    And the stack resolves
    Then Alice can cast "Savannah Lions" in graveyard using "Karador, Ghost Chieftain"
    And Alice controls 6 tapped lands
    And Alice cannot cast "Giant Growth" in graveyard using "Karador, Ghost Chieftain"
    And Alice cannot cast Bob's "Grizzly Bears" in graveyard using "Karador, Ghost Chieftain"

  @answered @model-labelled @proves:karador-ghost-chieftain
  Scenario: After Alice casts Vindicate targeting Karador, Ghost Chieftain, Bob cannot cast Alice's Ashcoat Bear in graveyard using Karador, Ghost Chieftain
    Given it is Bob's end step
    And Alice controls "Karador, Ghost Chieftain", "Plains", "Forest", "Swamp"
    And Alice has "Vindicate" in hand
    And Alice has "Ashcoat Bear" in graveyard
    And Bob controls "Plains", "Forest"
    Then Alice cannot cast "Ashcoat Bear" in graveyard using "Karador, Ghost Chieftain"
    When the game advances to Alice's precombat main phase
    And Alice casts "Vindicate" targeting "Karador, Ghost Chieftain"
    Then Bob cannot cast Alice's "Ashcoat Bear" in graveyard using "Karador, Ghost Chieftain"

  @answered @model-labelled @proves:karador-ghost-chieftain
  Scenario: After Alice casts Karador, Ghost Chieftain and Alice casts Ashcoat Bear in graveyard using Karador, Ghost Chieftain, Alice cannot cast Scathe Zombies in graveyard using Karador, Ghost Chieftain
    Given Alice controls 3 "Plains", "Swamp", "Forest"
    And Alice has "Karador, Ghost Chieftain" in hand
    And Alice has "Ashcoat Bear", "Scathe Zombies", "Dryad Arbor" in graveyard
    When Alice casts "Karador, Ghost Chieftain"
    And the game advances to Alice's precombat main phase
    And Alice casts "Ashcoat Bear" in graveyard using "Karador, Ghost Chieftain"
    And the stack resolves
    Then Alice cannot cast "Scathe Zombies" in graveyard using "Karador, Ghost Chieftain"
