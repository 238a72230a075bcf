Feature: Courser of Kruphix

  @answered @model-labelled @proves:courser-of-kruphix
  Scenario: After Alice plays Plains in library, Alice can see Scathe Zombies in library
    Given Alice controls "Courser of Kruphix"
    And Alice has "Plains", "Scathe Zombies", "Taiga" on top of her library
    And Bob has "Forest" on top of his library
    Then Alice cannot see "Forest" in library
    And Bob can see "Plains" in library
    And Alice can play "Plains" in library
    When Alice plays "Plains" in library
    And the stack resolves
    Then Alice has 21 life
    And Alice cannot see "Taiga" in library
    And Bob has 20 life
    And Alice can see "Scathe Zombies" in library

  @answered @model-labelled @proves:courser-of-kruphix
  Scenario: After Alice casts Courser of Kruphix, Alice cannot cast Bonesplitter in library
    Given Alice controls 4 "Forest"
    And Alice has "Courser of Kruphix" in hand
    And Alice has "Bonesplitter" on top of her library
    When Alice casts "Courser of Kruphix"
    And the stack resolves
    Then Alice has 20 life
    And Alice cannot cast "Bonesplitter" in library

  @answered @model-labelled @proves:courser-of-kruphix
  Scenario: After Bob plays Wastes, Alice has 20 life by Alice's precombat main phase
    Given Alice controls "Courser of Kruphix"
    And Alice has "Tundra" on top of her library
    And Bob has "Wastes" on top of his library
    When the game advances to Bob's precombat main phase
    Then Bob cannot play Alice's "Tundra" in library
    When Bob plays "Wastes"
    And the game advances to Alice's precombat main phase
    Then Alice has 20 life
