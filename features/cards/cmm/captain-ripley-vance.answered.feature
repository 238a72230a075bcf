Feature: Captain Ripley Vance

  @answered @model-labelled @proves:captain-ripley-vance
  Scenario: After Alice casts Craw Wurm, Captain Ripley Vance is 4/3
    Given Alice controls "Captain Ripley Vance", 6 "Forest", "Plains"
    And Alice has "Craw Wurm", "Savannah Lions", "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Savannah Lions"
    And the stack resolves
    And Alice casts "Craw Wurm"
    Then Alice is asked "target"
    And Alice can answer "target" with Alice
    And Alice can answer "target" with "Captain Ripley Vance"
    When Alice answers "target" with Alice
    And the stack resolves
    Then Alice has 16 life
    And "Captain Ripley Vance" is 4/3

  @answered @model-labelled @proves:captain-ripley-vance
  Scenario: After Alice casts Child of Night, Alice has 20 life
    Given Alice controls "Captain Ripley Vance", 2 "Swamp", "Island"
    And Alice has "Child of Night", "Merfolk of the Pearl Trident", "Memnite" in hand
    When Alice casts "Memnite"
    And the stack resolves
    And Alice casts "Merfolk of the Pearl Trident"
    And the stack resolves
    And Alice casts "Child of Night"
    And Alice answers "target" with "Memnite"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:captain-ripley-vance
  Scenario: After Alice casts Captain Ripley Vance and Alice casts Boomerang, Alice is asked target
    Given Alice controls 2 "Mountain", "Zombie Token of Moan of the Unhallowed", 3 "Island", "Swamp"
    And Alice has "Captain Ripley Vance", "Merfolk of the Pearl Trident", "Scathe Zombies", "Boomerang" in hand
    And Bob controls "Hill Giant", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Captain Ripley Vance"
    And the game advances to Alice's precombat main phase
    And Alice casts "Scathe Zombies"
    And the stack resolves
    And Alice casts "Merfolk of the Pearl Trident"
    And Bob casts "Boomerang" targeting "Zombie Token"
    And Alice casts "Boomerang" targeting "Hill Giant"
    Then Alice is asked "target"

  @answered @model-labelled @proves:captain-ripley-vance
  Scenario: After Alice casts Scathe Zombies, Alice has priority
    Given Alice controls "Captain Ripley Vance", 4 "Plains", 7 "Mountain", "Swamp"
    And Alice has "Savannah Lions", 2 "Hill Giant", "Scathe Zombies" in hand
    When Alice casts "Hill Giant"
    Then Alice has priority
    When the stack resolves
    And Alice casts "Savannah Lions"
    Then Alice has priority
    When the stack resolves
    And Alice casts "Hill Giant"
    And Alice answers "target" with Alice
    And the stack resolves
    And Alice casts "Scathe Zombies"
    Then Alice has priority

  @answered @model-labelled @proves:captain-ripley-vance
  Scenario: After Bob casts Craw Wurm, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Captain Ripley Vance"
    And Bob controls 5 "Mountain", 3 "Forest", "Obsianus Golem", 2 "Island"
    And Bob has "Craw Wurm", "Grizzly Bears", "Boomerang" in hand
    When Bob casts "Boomerang" targeting "Obsianus Golem"
    And combat ends
    And Bob casts "Grizzly Bears"
    And the stack resolves
    And Bob casts "Craw Wurm"
    Then Bob has priority

  @answered @model-labelled @proves:captain-ripley-vance
  Scenario: After Alice casts Boomerang targeting Captain Ripley Vance, Craw Wurm has 3 damage
    Given Alice controls "Captain Ripley Vance", "Craw Wurm", 3 "Forest", "Plains", 3 "Mountain", 2 "Island"
    And Alice has "Grizzly Bears", "Savannah Lions", "Hill Giant", "Boomerang" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Hill Giant"
    And Alice answers "target" with "Craw Wurm"
    And Alice casts "Boomerang" targeting "Captain Ripley Vance"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Craw Wurm" has 3 damage
    And Alice has priority
