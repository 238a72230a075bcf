Feature: Tidecaller Mentor

  @answered @model-labelled @proves:tidecaller-mentor
  Scenario: Tidecaller Mentor has menace
    Given Alice controls "Tidecaller Mentor"
    Then "Tidecaller Mentor" has menace

  @answered @model-labelled @proves:tidecaller-mentor
  Scenario: After Alice casts Tidecaller Mentor, Alice has 1 Tidecaller Mentor in hand
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Tidecaller Mentor" in hand
    And Alice has 2 "Grizzly Bears", 2 "Merfolk of the Pearl Trident", "Ancient Brontodon", "Craw Wurm", "Hill Giant" in graveyard
    And Bob controls "Grizzly Bears"
    When Alice casts "Tidecaller Mentor"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with Bob's "Grizzly Bears", "Tidecaller Mentor"
    When Alice answers "target" with "Tidecaller Mentor"
    Then Alice has 1 "Tidecaller Mentor" in hand

  @answered @model-labelled @proves:tidecaller-mentor
  Scenario: After Alice casts Tidecaller Mentor and Bob activates Tormod's Crypt, Bob controls 1 Merfolk of the Pearl Trident
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Tidecaller Mentor" in hand
    And Alice has "Plains", 2 "Scathe Zombies", "Ancient Brontodon", "Swamp", "Dryad Arbor", "Lava Spike" in graveyard
    And Bob controls "Merfolk of the Pearl Trident", "Tormod's Crypt"
    And Bob has "Hill Giant", 3 "Craw Wurm", "Scathe Zombies", "Sky Skiff" in graveyard
    When Alice casts "Tidecaller Mentor"
    And the top of the stack resolves
    And Alice answers "target" with "Merfolk of the Pearl Trident"
    And Bob activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob controls 1 "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:tidecaller-mentor
  Scenario: After Alice casts Tidecaller Mentor, Alice has priority
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Tidecaller Mentor" in hand
    And Alice has 2 "Obsianus Golem", "Hill Giant", "Jace Beleren", "Savannah Lions", "Unholy Strength" in graveyard
    When Alice casts "Tidecaller Mentor"
    And the stack resolves
    Then Alice has priority
