Feature: Scavenger's Talent

  @answered @model-labelled @proves:scavengers-talent
  Scenario: Scavenger's Talent triggered 0 times by Alice's precombat main phase
    Given Alice controls "Scavenger's Talent"
    When the game advances to Alice's precombat main phase
    Then "Scavenger's Talent" triggered 0 times

  @answered @model-labelled @proves:scavengers-talent
  Scenario: Alice can use class level of Scavenger's Talent
    Given Alice controls "Scavenger's Talent", 2 "Swamp"
    Then Alice can use class level of "Scavenger's Talent"

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice uses class level of Scavenger's Talent, Alice cannot use class level of Scavenger's Talent because of cost
    Given Alice controls "Scavenger's Talent", 4 "Swamp"
    When Alice uses class level of "Scavenger's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Scavenger's Talent" because of cost

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice activates Claws of Gix, Scavenger's Talent triggered 1 time
    Given Alice controls "Scavenger's Talent", "Swamp", "Savannah Lions", "Claws of Gix"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Savannah Lions"
    Then Alice has priority
    And "Scavenger's Talent" triggered 1 time

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice uses class level of Scavenger's Talent, Alice can use class level of Scavenger's Talent
    Given Alice controls "Scavenger's Talent", 5 "Swamp"
    When Alice uses class level of "Scavenger's Talent"
    And the stack resolves
    Then Alice can use class level of "Scavenger's Talent"

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice casts Scavenger's Talent and Alice casts Murder, Alice can use class level of Scavenger's Talent
    Given Alice controls 10 "Swamp", "Savannah Lions", "Ancient Brontodon", "Claws of Gix"
    And Alice has "Scavenger's Talent", "Murder" in hand
    When Alice casts "Scavenger's Talent"
    And the stack resolves
    And Alice uses class level of "Scavenger's Talent"
    And the stack resolves
    And Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Ancient Brontodon"
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Scavenger's Talent", "Scavenger's Talent"
    Then Alice is asked "target"
    When Alice answers "target" with Bob
    And the stack resolves
    Then Alice controls 1 "Food Token"
    And Bob has 2 cards in graveyard
    And Bob controls no "Food Token"
    And Alice has 1 cards in graveyard
    When Alice casts "Murder" targeting "Savannah Lions"
    And the top of the stack resolves
    Then Alice can use class level of "Scavenger's Talent"

  @answered @model-labelled @proves:scavengers-talent
  Scenario: Alice has 1 Hill Giant in graveyard by Alice's end step
    Given Alice controls "Scavenger's Talent", 2 "Hill Giant", "Ancient Brontodon", "Enormous Baloth", "Swamp"
    And Bob controls "Craw Wurm"
    And Bob has "Craw Wurm" in graveyard
    And "Scavenger's Talent" is level 3
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice cannot answer "sacrifice" with "Scavenger's Talent", "Hill Giant", "Hill Giant"
    And Alice cannot answer "sacrifice" with "Hill Giant", "Hill Giant", "Swamp"
    And Alice can answer "sacrifice" with "Hill Giant", "Hill Giant", "Ancient Brontodon"
    When Alice answers "sacrifice" with "Hill Giant", "Hill Giant", "Ancient Brontodon"
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Bob's "Craw Wurm" in graveyard
    When Alice answers "choose" with "Hill Giant" in graveyard
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with 4 "Scavenger's Talent"
    And Alice answers "target" with Alice
    And Alice answers "target" with Bob
    And Alice answers "target" with Alice
    Then "Hill Giant" has 1 finality counters
    And Bob has 1 "Craw Wurm" in graveyard
    And Alice has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice casts Murder targeting Ancient Brontodon, Alice controls no Food Token
    Given Alice controls "Scavenger's Talent", 5 "Swamp", "Island"
    And Alice has "Murder" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Murder" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice controls no "Food Token"

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice casts Scavenger's Talent and Alice casts Boomerang, Alice cannot answer choose with Fountain of Youth in graveyard by Alice's end step
    Given Alice controls 6 "Swamp", "Merfolk of the Pearl Trident", "Gray Ogre", "Craw Wurm", "Scathe Zombies", 2 "Island"
    And Alice has "Scavenger's Talent", "Boomerang" in hand
    And Alice has "Fountain of Youth" in graveyard
    When Alice casts "Scavenger's Talent"
    And the stack resolves
    And Alice uses class level of "Scavenger's Talent"
    And the stack resolves
    And Alice uses class level of "Scavenger's Talent"
    And Alice casts "Boomerang" targeting "Craw Wurm"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Fountain of Youth" in graveyard

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice activates Claws of Gix, Bob has 0 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Scavenger's Talent", "Scathe Zombies", "Swamp", "Claws of Gix"
    And "Scavenger's Talent" is level 2
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Scathe Zombies"
    And Alice answers "order-triggers" with "Scavenger's Talent", "Scavenger's Talent"
    And Alice answers "target" with Carol
    And the stack resolves
    Then Bob has 0 cards in graveyard

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice activates Seal of Removal targeting Savannah Lions, Alice controls no Food Token
    Given Alice controls "Scavenger's Talent", "Savannah Lions", "Seal of Removal", 2 "Plains", "Swamp"
    When Alice activates "Seal of Removal" targeting "Savannah Lions"
    And the stack resolves
    Then Alice controls no "Food Token"

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice uses class level of Scavenger's Talent, Alice is asked order-triggers by Alice's end step
    Given Alice controls "Scavenger's Talent", 3 "Savannah Lions", "Ancient Brontodon", 2 "Plains", "Swamp", "Craw Wurm"
    And Alice has "Hill Giant" in graveyard
    And "Scavenger's Talent" is level 2
    Then Alice can use class level of "Scavenger's Talent"
    When Alice uses class level of "Scavenger's Talent"
    And the game advances to Alice's end step
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "sacrifice" with "Savannah Lions", "Savannah Lions", "Craw Wurm"
    And Alice answers "choose" with "Hill Giant" in graveyard
    Then Alice is asked "order-triggers"

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice uses class level of Scavenger's Talent, Scavenger's Talent triggered 1 time by Alice's precombat main phase
    Given Alice controls "Scavenger's Talent", 5 "Swamp"
    When Alice uses class level of "Scavenger's Talent"
    And the stack resolves
    And Alice uses class level of "Scavenger's Talent"
    And the game advances to Alice's precombat main phase
    Then "Scavenger's Talent" triggered 1 time

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Bob activates Claws of Gix, Bob has priority
    Given Alice controls "Scavenger's Talent", "Merfolk of the Pearl Trident", "Wall of Stone", "Zombie Token of Moan of the Unhallowed", "Sky Skiff"
    And Bob controls "Scathe Zombies", "Swamp", "Claws of Gix"
    And "Scavenger's Talent" is level 3
    When the game advances to Alice's precombat main phase
    And Alice answers "may" with yes
    Then Alice is asked "sacrifice"
    When Alice answers "sacrifice" with "Merfolk of the Pearl Trident", "Wall of Stone", "Zombie Token"
    Then Alice is asked "choose"
    When Alice answers "choose" with "Merfolk of the Pearl Trident" in graveyard
    And Alice answers "order-triggers" with 4 "Scavenger's Talent"
    And Alice answers "target" with Alice
    And Alice answers "target" with Bob
    And Alice answers "target" with Bob
    And the game advances to Bob's end step
    And Alice answers "may" with yes
    And Alice answers "target" with Bob
    And Alice answers "target" with Alice
    And Alice answers "target" with Alice
    And Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Scathe Zombies"
    Then Bob has priority

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice uses class level of Scavenger's Talent, Scavenger's Talent triggered 0 times by Alice's end step
    Given Alice controls "Scavenger's Talent", 2 "Swamp"
    When Alice uses class level of "Scavenger's Talent"
    And the game advances to Alice's end step
    Then "Scavenger's Talent" triggered 0 times

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice activates Claws of Gix, Alice has priority
    Given Alice controls "Scavenger's Talent", "Pearled Unicorn", "Swamp", "Claws of Gix"
    And "Scavenger's Talent" is level 1
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Pearled Unicorn"
    Then Alice has priority
