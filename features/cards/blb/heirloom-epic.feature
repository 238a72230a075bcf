Feature: Heirloom Epic

  Background:
    Given Alice controls "Heirloom Epic"

  @proves:heirloom-epic
  Scenario: Creatures pay for some of the mana, even one that has only just come
    Given Alice controls "Grizzly Bears", "Gray Ogre", 2 "Forest"
    And "Gray Ogre" is summoning sick
    Then Alice can activate "Heirloom Epic" paying with "Grizzly Bears", "Gray Ogre", 2 "Forest"
    When Alice activates "Heirloom Epic" paying with "Grizzly Bears", "Gray Ogre", 2 "Forest"
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 0 cards in hand
    And Alice controls 2 tapped creatures
    And "Heirloom Epic" is tapped

  @proves:heirloom-epic
  Scenario: Only its controller's untapped creatures pay, and a mana creature pays once
    Given Alice controls "Llanowar Elves", 2 "Forest", tapped "Gray Ogre", "Howling Mine"
    And Bob controls "Hill Giant"
    Then Alice cannot activate "Heirloom Epic" paying with "Llanowar Elves", 2 "Forest" because of cost
    And Alice cannot activate "Heirloom Epic" paying with "Llanowar Elves", 2 "Forest", "Howling Mine" because of cost
    And Alice cannot activate "Heirloom Epic" paying with "Llanowar Elves", 2 "Forest", "Gray Ogre" because of cost
    And Alice cannot activate "Heirloom Epic" paying with "Llanowar Elves", 2 "Forest", Bob's "Hill Giant" because of cost

  @proves:heirloom-epic
  Scenario: Creatures also pay for what an effect adds to the cost
    Given Alice controls 6 "Grizzly Bears"
    And Bob controls "Suppression Field"
    When Alice activates "Heirloom Epic" paying with 6 "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand

  @proves:heirloom-epic
  Scenario: It is activated only as a sorcery
    Given it is Alice's upkeep
    And Alice controls 4 "Forest"
    Then Alice cannot activate "Heirloom Epic" because of timing
