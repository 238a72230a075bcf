Feature: Descendants' Fury

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Alice casts Descendants' Fury and Alice attacks with Grizzly Bears, Alice has no Obsianus Golem in exile
    Given Alice controls 4 "Mountain", "Grizzly Bears"
    And Alice has "Descendants' Fury" in hand
    And Alice has "Obsianus Golem", "Grizzly Bears" on top of her library
    And Bob has "Hill Giant" on top of his library
    When Alice casts "Descendants' Fury"
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Grizzly Bears"
    And Alice has "Filler" on top of her library
    And Alice has 1 "Grizzly Bears" in graveyard
    And "Hill Giant" was not revealed
    And Alice controls no "Obsianus Golem"
    And Alice has no "Obsianus Golem" in exile

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Alice attacks with Air Elemental, Scathe Zombies, Dryad Arbor, Memnite, Grizzly Bears, Ancient Brontodon, Alice is asked sacrifice
    Given Alice controls "Descendants' Fury", "Grizzly Bears", "Ancient Brontodon", "Scathe Zombies", "Dryad Arbor", "Air Elemental", "Memnite"
    When Alice attacks with "Air Elemental", "Scathe Zombies", "Dryad Arbor", "Memnite", "Grizzly Bears", "Ancient Brontodon"
    And combat ends
    And Alice answers "may" with yes
    Then Alice is asked "sacrifice"

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Alice casts Sivvi's Valor targeting Giant Spider, Alice is asked may
    Given Alice controls "Descendants' Fury", "Scathe Zombies", "Ancient Brontodon", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Alice has "Grizzly Bears" on top of her library
    And Bob controls "Giant Spider"
    When Alice attacks with "Ancient Brontodon", "Scathe Zombies"
    And Bob blocks "Ancient Brontodon" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    And Alice answers "may" with yes
    Then Alice is asked "may"

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Bob attacks with Nyxborn Courser, Descendants' Fury triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Descendants' Fury"
    And Bob controls "Nyxborn Courser"
    When Bob attacks with "Nyxborn Courser"
    And combat ends
    Then "Descendants' Fury" triggered 0 times

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Bob blocks Craw Wurm with Air Elemental, Descendants' Fury triggered 0 times
    Given Alice controls "Descendants' Fury", "Craw Wurm"
    And Bob controls "Air Elemental"
    When Alice attacks with "Craw Wurm"
    And Bob blocks "Craw Wurm" with "Air Elemental"
    And combat ends
    Then "Descendants' Fury" triggered 0 times

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Alice casts Soul's Fire targeting Grizzly Bears then Alice, Alice has priority
    Given Alice controls "Descendants' Fury", "Grizzly Bears", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Grizzly Bears" then Alice
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Alice attacks with Craw Wurm, Hill Giant, Alice has priority
    Given Alice controls "Descendants' Fury", "Craw Wurm", "Hill Giant"
    When Alice attacks with "Craw Wurm", "Hill Giant"
    And combat ends
    And Alice answers "may" with yes
    And Alice answers "sacrifice" with "Craw Wurm"
    Then Alice has priority

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Alice attacks with Air Elemental, Alice controls no Firdoch Core
    Given Alice controls "Descendants' Fury", "Air Elemental"
    And Alice has "Firdoch Core" on top of her library
    When Alice attacks with "Air Elemental"
    And combat ends
    And Alice answers "may" with yes
    Then Alice controls no "Firdoch Core"

  @answered @model-labelled @proves:descendants-fury
  Scenario: After Alice attacks with Nyxborn Courser, Grizzly Bears was revealed
    Given Alice controls "Descendants' Fury", "Nyxborn Courser"
    And Alice has "Firdoch Core", "Grizzly Bears" on top of her library
    When Alice attacks with "Nyxborn Courser"
    And combat ends
    And Alice answers "may" with yes
    Then "Grizzly Bears" was revealed
