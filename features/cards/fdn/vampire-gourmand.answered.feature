Feature: Vampire Gourmand

  @answered @model-labelled @proves:vampire-gourmand
  Scenario: After Alice attacks with Vampire Gourmand, Bob can block Vampire Gourmand with Air Elemental
    Given Alice controls "Vampire Gourmand", "Ancient Brontodon"
    And Bob controls "Air Elemental"
    When Alice attacks with "Vampire Gourmand"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob cannot block "Vampire Gourmand" with "Air Elemental"
    When the game advances to Alice's beginning of combat
    Then Alice has 2 cards in hand
    And Alice has 1 "Ancient Brontodon" in graveyard
    And Bob has 1 cards in hand
    When Alice attacks with "Vampire Gourmand"
    Then Bob can block "Vampire Gourmand" with "Air Elemental"

  @answered @model-labelled @proves:vampire-gourmand
  Scenario: After Alice attacks with Air Elemental, Vampire Gourmand, Hill Giant, Alice cannot answer sacrifice with Island
    Given Alice controls "Vampire Gourmand", "Air Elemental", "Island", "Hill Giant"
    When Alice attacks with "Air Elemental", "Vampire Gourmand", "Hill Giant"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Vampire Gourmand"
    And Alice cannot answer "sacrifice" with "Island"

  @answered @model-labelled @proves:vampire-gourmand
  Scenario: After Alice attacks with Vampire Gourmand, Grizzly Bears, Gray Ogre, Alice has priority
    Given Alice controls "Vampire Gourmand", "Gray Ogre", "Grizzly Bears"
    When Alice attacks with "Vampire Gourmand", "Grizzly Bears", "Gray Ogre"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "sacrifice" with "Gray Ogre"
    Then Alice has priority
