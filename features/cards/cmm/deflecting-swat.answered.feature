Feature: Deflecting Swat

  @answered @model-labelled @proves:deflecting-swat
  Scenario: After Bob casts Savannah Lions, Alice can cast Deflecting Swat
    Given it is a Commander game
    And it is Bob's precombat main phase
    And Alice controls 3 "Mountain"
    And Alice has "Deflecting Swat" in hand
    And Bob controls "Jasmine Boreal", "Plains"
    And Bob has "Savannah Lions" in hand
    And "Jasmine Boreal" is Bob's commander
    When Bob casts "Savannah Lions"
    Then Alice cannot cast "Deflecting Swat" using its alternative cost
    And Alice can cast "Deflecting Swat"

  @answered @model-labelled @proves:deflecting-swat
  Scenario: After Alice casts Ancient Brontodon, Alice can cast Deflecting Swat using its alternative cost
    Given it is a Commander game
    And Alice controls 3 "Mountain", "Jasmine Boreal", 5 "Forest"
    And Alice has "Deflecting Swat", "Ancient Brontodon" in hand
    And "Jasmine Boreal" is Alice's commander
    When Alice casts "Ancient Brontodon"
    Then Alice can cast "Deflecting Swat" using its alternative cost

  @answered @model-labelled @proves:deflecting-swat
  Scenario: After Alice casts Deflecting Swat using its alternative cost targeting Bump in the Night on the stack, Alice is asked may
    Given it is a Commander game
    And it is Bob's precombat main phase
    And Alice controls "Isamaru, Hound of Konda"
    And Alice has "Deflecting Swat" in hand
    And Bob controls "Swamp"
    And Bob has "Bump in the Night" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    When Bob casts "Bump in the Night" targeting Alice
    And Alice casts "Deflecting Swat" using its alternative cost targeting "Bump in the Night" on the stack
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:deflecting-swat
  Scenario: After Alice casts Deflecting Swat using its alternative cost targeting Murder on the stack, Alice is asked target
    Given it is a Commander game
    And it is Bob's upkeep
    And Alice controls "Jasmine Boreal"
    And Alice has "Deflecting Swat" in hand
    And Bob controls 3 "Swamp", "Hill Giant"
    And Bob has "Murder" in hand
    And "Jasmine Boreal" is Alice's commander
    When Bob casts "Murder" targeting "Jasmine Boreal"
    And Alice casts "Deflecting Swat" using its alternative cost targeting "Murder" on the stack
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "target"

  @answered @model-labelled @proves:deflecting-swat
  Scenario: After Bob activates Prodigal Sorcerer targeting Scathe Zombies, Alice can cast Deflecting Swat using its alternative cost targeting Prodigal Sorcerer on the stack
    Given it is a Commander game
    And Alice controls 4 "Mountain", "Jasmine Boreal"
    And Alice has "Deflecting Swat", "Rod of Ruin" in hand
    And Bob controls "Scathe Zombies", "Prodigal Sorcerer"
    And "Jasmine Boreal" is Alice's commander
    When Alice casts "Rod of Ruin"
    And Bob activates "Prodigal Sorcerer" targeting "Scathe Zombies"
    Then Alice can cast "Deflecting Swat" using its alternative cost targeting "Prodigal Sorcerer" on the stack
