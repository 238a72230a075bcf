Feature: Artist's Talent

  @answered @model-labelled @proves:artists-talent
  Scenario: Alice can use class level of Artist's Talent
    Given Alice controls "Artist's Talent", 2 "Mountain", "Plains"
    Then Alice can use class level of "Artist's Talent"

  @answered @model-labelled @proves:artists-talent
  Scenario: Alice cannot cast Greed because of cost
    Given Alice controls "Artist's Talent", "Mountain", 2 "Swamp"
    And Alice has "Greed" in hand
    Then Alice cannot cast "Greed" because of cost

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice uses class level of Artist's Talent, Alice cannot use class level of Artist's Talent because of cost
    Given Alice controls "Artist's Talent", 3 "Mountain"
    When Alice uses class level of "Artist's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Artist's Talent" because of cost

  @answered @model-labelled @proves:artists-talent
  Scenario: After Bob casts Shock targeting Bob, Artist's Talent triggered 0 times
    Given Alice controls "Artist's Talent"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Bob
    Then "Artist's Talent" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice uses class level of Artist's Talent, Alice cannot cast Sky Skiff because of cost
    Given Alice controls "Artist's Talent", 3 "Mountain"
    And Alice has "Sky Skiff" in hand
    When Alice uses class level of "Artist's Talent"
    And the stack resolves
    Then Alice cannot cast "Sky Skiff" because of cost

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice uses class level of Artist's Talent and Alice casts Soul's Fire, Bob has 0 cards in hand
    Given Alice controls "Artist's Talent", 4 "Swamp", 6 "Mountain", "Scathe Zombies"
    And Alice has "Hill Giant", "Greed", "Soul's Fire" in hand
    When Alice uses class level of "Artist's Talent"
    And the stack resolves
    Then Alice can use class level of "Artist's Talent"
    When Alice casts "Greed"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice controls 6 tapped lands
    And Alice has 2 cards in hand
    When Alice casts "Soul's Fire" targeting "Scathe Zombies" then Bob
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand
    And Bob has 18 life
    And Alice cannot use class level of "Artist's Talent" because of cost
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice casts Rabid Bite targeting Scathe Zombies then Craw Wurm, Bob has 1 Craw Wurm in graveyard
    Given Alice controls "Artist's Talent", "Scathe Zombies", "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Craw Wurm"
    And "Artist's Talent" is level 3
    When Alice casts "Rabid Bite" targeting "Scathe Zombies" then "Craw Wurm"
    And the stack resolves
    Then Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice attacks Jace Beleren with Scathe Zombies, Bob controls 1 Jace Beleren
    Given it is Bob's precombat main phase
    And Alice controls "Artist's Talent", "Scathe Zombies"
    And Bob controls 3 "Island"
    And Bob has "Jace Beleren" in hand
    And "Artist's Talent" is level 3
    When Bob casts "Jace Beleren"
    And the game advances to Alice's beginning of combat
    Then Bob controls 3 tapped lands
    When Alice attacks "Jace Beleren" with "Scathe Zombies"
    And combat ends
    Then Bob controls 1 "Jace Beleren"

  @answered @model-labelled @proves:artists-talent
  Scenario: Alice cannot cast Hill Giant because of cost
    Given Alice controls "Artist's Talent", "Plains", 2 "Mountain"
    And Alice has "Hill Giant" in hand
    And "Artist's Talent" is level 2
    Then Alice can use class level of "Artist's Talent"
    And Alice cannot cast "Hill Giant" because of cost

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice uses class level of Artist's Talent and Bob casts Pyroclasm, Bob controls 1 Craw Wurm
    Given Alice controls "Artist's Talent", 6 "Mountain"
    And Bob controls "Craw Wurm", 2 "Mountain"
    And Bob has "Pyroclasm" in hand
    When Alice uses class level of "Artist's Talent"
    And the stack resolves
    And Alice uses class level of "Artist's Talent"
    And the game advances to Bob's precombat main phase
    And Bob casts "Pyroclasm"
    And the stack resolves
    Then Bob controls 1 "Craw Wurm"

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice casts Rabid Bite targeting Grizzly Bears then Craw Wurm, Firdoch Core is tapped
    Given the players are Alice, Bob and Carol
    And Alice controls "Artist's Talent", "Grizzly Bears", "Firdoch Core", "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Craw Wurm"
    And "Artist's Talent" is level 1
    When Alice casts "Rabid Bite" targeting "Grizzly Bears" then "Craw Wurm"
    Then "Firdoch Core" is tapped
    And Alice has priority

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice activates Prodigal Sorcerer targeting Alice, Alice has 19 life
    Given Alice controls "Artist's Talent", "Prodigal Sorcerer"
    And "Artist's Talent" is level 3
    When Alice activates "Prodigal Sorcerer" targeting Alice
    And the stack resolves
    Then Alice has 19 life

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice casts Reach Through Mists, Alice is asked may
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Artist's Talent", "Island"
    And Alice has "Hill Giant", "Reach Through Mists" in hand
    And Carol has "Hill Giant" in hand
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice casts Artist's Talent and Alice casts Soul's Fire, Alice controls 1 Hill Giant
    Given the players are Alice, Bob and Carol
    And Alice controls 10 "Mountain", "Hill Giant"
    And Alice has "Artist's Talent", "Soul's Fire" in hand
    And Carol controls "Holy Strength"
    And "Holy Strength" is attached to "Hill Giant"
    When Alice casts "Artist's Talent"
    And the stack resolves
    And Alice uses class level of "Artist's Talent"
    And the stack resolves
    And Alice uses class level of "Artist's Talent"
    And the stack resolves
    And Alice casts "Soul's Fire" targeting "Hill Giant" then "Hill Giant"
    And the stack resolves
    Then Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice casts Rabid Bite targeting Isamaru, Hound of Konda then Hill Giant, Bob has 1 Hill Giant in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Artist's Talent", "Isamaru, Hound of Konda", "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Hill Giant"
    And "Artist's Talent" is level 3
    When Alice casts "Rabid Bite" targeting "Isamaru, Hound of Konda" then "Hill Giant"
    And the stack resolves
    Then Bob has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice activates Prodigal Sorcerer targeting Carol, Carol has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Artist's Talent", "Prodigal Sorcerer"
    And "Artist's Talent" is level 3
    When Alice activates "Prodigal Sorcerer" targeting Carol
    And the stack resolves
    Then Carol has 17 life

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice casts Merfolk of the Pearl Trident, Artist's Talent triggered 0 times
    Given Alice controls "Artist's Talent", "Island"
    And Alice has "Merfolk of the Pearl Trident" in hand
    When Alice casts "Merfolk of the Pearl Trident"
    Then "Artist's Talent" triggered 0 times
    And Alice has priority
