Feature: Sorcerous Spyglass

  @answered @model-labelled @proves:sorcerous-spyglass
  Scenario: After Alice casts Sorcerous Spyglass, Alice can cast Air Elemental by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", 3 "Island"
    And Alice has "Sorcerous Spyglass", "Air Elemental", "Prodigal Sorcerer" in hand
    And Bob has "Scathe Zombies" in hand
    And Carol has "Craw Wurm" in hand
    When Alice casts "Prodigal Sorcerer"
    And the stack resolves
    And Alice casts "Sorcerous Spyglass"
    And the stack resolves
    Then Alice cannot answer "choose" with Alice
    When Alice answers "choose" with Carol
    Then Alice is asked "name"
    When Alice answers "name" with "Forest"
    Then Alice looked at "Craw Wurm"
    And Alice did not look at "Scathe Zombies"
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Prodigal Sorcerer"
    And Alice can cast "Air Elemental"

  @answered @model-labelled @proves:sorcerous-spyglass
  Scenario: Alice is asked name
    Given it is Bob's precombat main phase
    And Alice controls "Sorcerous Spyglass"
    Then Alice is asked "name"

  @answered @model-labelled @proves:sorcerous-spyglass
  Scenario: After Alice casts Sorcerous Spyglass, Alice cannot activate Prodigal Sorcerer
    Given Alice controls 2 "Forest", "Prodigal Sorcerer"
    And Alice has "Sorcerous Spyglass" in hand
    When Alice casts "Sorcerous Spyglass"
    And the stack resolves
    And Alice answers "name" with "Prodigal Sorcerer"
    Then Alice cannot activate "Prodigal Sorcerer"

  @answered @model-labelled @proves:sorcerous-spyglass
  Scenario: After Alice casts Sorcerous Spyglass, Bob cannot activate Prodigal Sorcerer
    Given Alice controls 2 "Forest"
    And Alice has "Sorcerous Spyglass" in hand
    And Bob controls "Prodigal Sorcerer"
    When Alice casts "Sorcerous Spyglass"
    And the stack resolves
    And Alice answers "name" with "Prodigal Sorcerer"
    Then Bob cannot activate "Prodigal Sorcerer"

  @answered @model-labelled @proves:sorcerous-spyglass
  Scenario: After Alice casts Sorcerous Spyglass, Alice is asked choose
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest"
    And Alice has "Sorcerous Spyglass" in hand
    When Alice casts "Sorcerous Spyglass"
    And the stack resolves
    Then Alice is asked "choose"
