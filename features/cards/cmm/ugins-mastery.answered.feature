Feature: Ugin's Mastery

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice casts Memnite, Alice has 18 cards in library
    Given it is Bob's precombat main phase
    And Alice controls "Ugin's Mastery"
    And Alice has "Memnite" in hand
    And Bob controls "Hill Giant", "Gray Ogre", 2 "Craw Wurm", "Savannah Lions"
    When Bob attacks with "Craw Wurm", "Gray Ogre", "Hill Giant", "Craw Wurm", "Savannah Lions"
    And the game advances to Alice's beginning of combat
    Then "Ugin's Mastery" triggered 0 times
    When combat ends
    And Alice casts "Memnite"
    And the stack resolves
    Then Alice controls 1 "Filler"
    And Bob controls no "Filler"
    And Alice has 18 cards in library

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice attacks with Grizzly Bears, Hill Giant, Ugin's Mastery triggered 0 times
    Given Alice controls "Ugin's Mastery", "Hill Giant", "Grizzly Bears"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    Then "Ugin's Mastery" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice casts Savannah Lions, Alice controls no Filler
    Given Alice controls "Ugin's Mastery", "Plains"
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice controls no "Filler"

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice attacks with Obsianus Golem, Ugin's Mastery triggered 0 times
    Given Alice controls "Ugin's Mastery", "Obsianus Golem"
    When Alice attacks with "Obsianus Golem"
    And combat ends
    Then "Ugin's Mastery" triggered 0 times

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice casts Sky Skiff, Alice controls no Filler
    Given it is Bob's precombat main phase
    And Alice controls "Ugin's Mastery", 2 "Forest"
    And Alice has "Sky Skiff" in hand
    And Bob controls 6 "Forest"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And the game advances to Alice's precombat main phase
    And Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice controls no "Filler"

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice casts Ugin's Mastery and Alice attacks with Savannah Lions, Grizzly Bears, Craw Wurm, Craw Wurm, Gray Ogre, Savannah Lions is 2/1
    Given Alice controls 10 "Forest", 2 "Craw Wurm", "Gray Ogre", "Grizzly Bears"
    And Alice has "Ugin's Mastery", "Obsianus Golem" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "Ugin's Mastery"
    And the stack resolves
    And Alice casts "Obsianus Golem"
    And the game advances to Bob's beginning of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Savannah Lions", "Grizzly Bears", "Craw Wurm", "Craw Wurm", "Gray Ogre"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Savannah Lions" is 2/1

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice attacks with Watchwolf, Hill Giant, Ugin's Mastery triggered 1 time
    Given Alice controls "Ugin's Mastery", "Hill Giant", "Watchwolf"
    When Alice attacks with "Watchwolf", "Hill Giant"
    And combat ends
    Then "Ugin's Mastery" triggered 1 time

  @answered @model-labelled @proves:ugins-mastery
  Scenario: After Alice attacks with Air Elemental, Hill Giant, Alice has priority
    Given Alice controls "Ugin's Mastery", "Air Elemental", "Hill Giant"
    And Alice has "Memnite" in hand
    When Alice casts "Memnite"
    And Alice attacks with "Air Elemental", "Hill Giant"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
