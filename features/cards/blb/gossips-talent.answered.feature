Feature: Gossip's Talent

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice casts Garruk Wildspeaker, Alice has priority
    Given Alice controls "Gossip's Talent", 4 "Forest"
    And Alice has "Garruk Wildspeaker" in hand
    When Alice casts "Garruk Wildspeaker"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: Alice cannot use class level of Gossip's Talent because of cost
    Given Alice controls "Gossip's Talent", "Island"
    Then Alice cannot use class level of "Gossip's Talent" because of cost

  @answered @model-labelled @proves:gossips-talent
  Scenario: Alice can use class level of Gossip's Talent
    Given Alice controls "Gossip's Talent", 2 "Island"
    Then Alice can use class level of "Gossip's Talent"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent, Alice cannot use class level of Gossip's Talent because of cost
    Given Alice controls "Gossip's Talent", "Forest", "Island"
    When Alice uses class level of "Gossip's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Gossip's Talent" because of cost

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent and Bob attacks with Enormous Baloth, Merfolk of the Pearl Trident, Hill Giant, Gray Ogre, Grizzly Bears, Obsianus Golem, Craw Wurm, Bob has priority
    Given Alice controls "Gossip's Talent", 2 "Island"
    And Bob controls "Merfolk of the Pearl Trident", "Grizzly Bears", "Gray Ogre", "Obsianus Golem", "Hill Giant", "Enormous Baloth", "Craw Wurm"
    When Alice uses class level of "Gossip's Talent"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Enormous Baloth", "Merfolk of the Pearl Trident", "Hill Giant", "Gray Ogre", "Grizzly Bears", "Obsianus Golem", "Craw Wurm"
    Then Bob has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice casts Grizzly Bears, Alice cannot answer surveil with Alice's Filler in library, Alice's Filler in library
    Given Alice controls "Gossip's Talent", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library, Alice's "Filler" in library

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice attacks with Savannah Lions, Gossip's Talent triggered 0 times
    Given Alice controls "Gossip's Talent", "Savannah Lions"
    When Alice attacks with "Savannah Lions"
    Then "Gossip's Talent" triggered 0 times
    And Alice has priority
