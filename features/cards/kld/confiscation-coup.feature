@proves:confiscation-coup
Feature: Confiscation Coup

  Scenario: Energy equal to the mana value takes the permanent for good
    Given Bob controls "Gray Ogre", "Sol Ring", "Bad Moon"
    And Alice has "Confiscation Coup" in hand
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    Then Alice cannot cast "Confiscation Coup" targeting "Bad Moon" because of target
    And Alice can cast "Confiscation Coup" targeting "Sol Ring"
    When Alice casts "Confiscation Coup" targeting "Gray Ogre"
    And the stack resolves
    And Alice answers "may" with yes
    And the turn ends
    Then Alice controls "Gray Ogre"
    And Alice has 1 energy
    And Bob has 0 energy

  Scenario: Declining keeps the energy
    Given Bob controls "Gray Ogre"
    And Alice has "Confiscation Coup" in hand
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Confiscation Coup" targeting "Gray Ogre"
    And the stack resolves
    And Alice answers "may" with no
    Then Bob controls "Gray Ogre"
    And Alice has 4 energy

  Scenario: What costs more than she has can't be taken
    Given Bob controls "Craw Wurm"
    And Alice has 1 energy
    And Alice has "Confiscation Coup" in hand
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Confiscation Coup" targeting "Craw Wurm"
    And the stack resolves
    Then Bob controls "Craw Wurm"
    And Alice has 5 energy

  @ruling
  Scenario: A mana value of zero is paid with no energy
    Given Bob controls "Servo"
    And Alice has "Confiscation Coup" in hand
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Confiscation Coup" targeting "Servo"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Servo"
    And Alice has 4 energy

  @ruling
  Scenario: With its target gone it gives no energy
    Given Bob controls "Hill Giant"
    And Alice has "Confiscation Coup" in hand
    And Bob has "Unsummon" in hand
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    And Bob has {U} in his mana pool
    When Alice casts "Confiscation Coup" targeting "Hill Giant"
    And Bob casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 0 energy

  @ruling
  Scenario: X in the permanent's cost adds nothing to the price
    Given Bob controls "Dune Drifter"
    And Alice has "Confiscation Coup" in hand
    And Alice has {C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Confiscation Coup" targeting "Dune Drifter"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Dune Drifter"
    And Alice has 2 energy

  @ruling
  Scenario: A token that copies a card has that card's price
    Given it is Bob's precombat main phase
    And Bob controls "Gray Ogre" as "model"
    And Bob has "Saheeli's Artistry", "Unsummon" in hand
    And Bob has {C}{C}{C}{C}{U}{U}{U} in his mana pool
    And Alice controls 5 "Island"
    And Alice has "Confiscation Coup" in hand
    When Bob casts "Saheeli's Artistry" choosing mode 2 targeting "model"
    And the stack resolves
    And Bob casts "Unsummon" targeting "model"
    And the stack resolves
    And the game advances to Alice's precombat main phase
    And Alice casts "Confiscation Coup" targeting "Gray Ogre"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Gray Ogre"
    And "Gray Ogre" is a token
    And Alice has 1 energy

  @proves:confiscation-coup
  Scenario: Only the target is affected
    Given Alice has "Confiscation Coup" in hand
    And Alice has {U}{U}{U}{U}{U} in her mana pool
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice casts "Confiscation Coup" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
