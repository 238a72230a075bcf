Feature: Blasphemous Edict

  @answered @model-labelled @proves:blasphemous-edict
  Scenario: After Alice casts Blasphemous Edict using its alternative cost, Bob has 1 Hill Giant in graveyard
    Given Alice controls "Swamp", 3 "Grizzly Bears", 4 "Savannah Lions", "Pearled Unicorn", 2 "Scathe Zombies", "Craw Wurm", "Ancient Brontodon", 2 "Hill Giant"
    And Alice has "Blasphemous Edict" in hand
    And Bob controls "Hill Giant"
    Then Alice can cast "Blasphemous Edict" using its alternative cost
    When Alice casts "Blasphemous Edict" using its alternative cost
    And the stack resolves
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp", 3 "Grizzly Bears", 4 "Savannah Lions", "Pearled Unicorn", "Scathe Zombies", "Scathe Zombies", "Craw Wurm", "Ancient Brontodon"
    And Alice can answer "sacrifice" with 3 "Grizzly Bears", 4 "Savannah Lions", "Pearled Unicorn", "Scathe Zombies", "Scathe Zombies", "Craw Wurm", "Ancient Brontodon", Alice's "Hill Giant"
    When Alice answers "sacrifice" with 3 "Grizzly Bears", 4 "Savannah Lions", "Pearled Unicorn", "Scathe Zombies", "Scathe Zombies", "Craw Wurm", "Ancient Brontodon", Alice's "Hill Giant"
    Then Bob has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:blasphemous-edict
  Scenario: After Alice casts Blasphemous Edict, Bob has 1 Ancient Brontodon in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Blasphemous Edict" in hand
    And Bob controls "Ancient Brontodon"
    And Carol controls "Grizzly Bears"
    Then Alice cannot cast "Blasphemous Edict" using its alternative cost
    When Alice casts "Blasphemous Edict"
    And the stack resolves
    Then Carol has 1 "Grizzly Bears" in graveyard
    And Bob has 1 "Ancient Brontodon" in graveyard

  @answered @model-labelled @proves:blasphemous-edict
  Scenario: Alice cannot cast Blasphemous Edict using its alternative cost
    Given Alice controls "Swamp", "Gray Ogre", "Craw Wurm", "Scathe Zombies"
    And Alice has "Blasphemous Edict" in hand
    And Bob controls 3 "Savannah Lions", "Watchwolf", 2 "Grizzly Bears", "Wall of Stone", "Craw Wurm", "Hill Giant"
    Then Alice cannot cast "Blasphemous Edict" using its alternative cost

  @answered @model-labelled @proves:blasphemous-edict
  Scenario: Alice can cast Blasphemous Edict using its alternative cost
    Given Alice controls "Swamp"
    And Alice has "Blasphemous Edict" in hand
    And Bob controls 3 "Obsianus Golem", "Walking Corpse", 2 "Grizzly Bears", "Soldier Token of Raise the Alarm", "Servo Token of Servo Exhibition", "Hill Giant", 2 "Savannah Lions", "Wall of Stone", "Air Elemental"
    Then Alice can cast "Blasphemous Edict" using its alternative cost
