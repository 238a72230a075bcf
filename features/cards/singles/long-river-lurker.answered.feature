Feature: Long River Lurker

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker, Witch's Familiar does not have ward
    Given Alice controls 2 "Island", "Firdoch Core", "Grizzly Bears"
    And Alice has "Long River Lurker" in hand
    And Bob controls "Witch's Familiar"
    Then "Long River Lurker" in hand has ward {1}
    When Alice casts "Long River Lurker"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Witch's Familiar"
    When Alice answers "target" with "Grizzly Bears"
    Then "Firdoch Core" has ward
    And "Island" does not have ward
    And "Witch's Familiar" does not have ward

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker and Alice attacks with Savannah Lions, Watchwolf, Alice's Savannah Lions is untapped
    Given Alice controls 3 "Island", "Savannah Lions", "Watchwolf"
    And Alice has "Long River Lurker" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Long River Lurker"
    And the stack resolves
    And Alice answers "target" with Alice's "Savannah Lions"
    And Alice attacks with "Savannah Lions", "Watchwolf"
    Then Bob cannot block Alice's "Savannah Lions" with "Savannah Lions"
    When combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Savannah Lions"
    And Alice's "Savannah Lions" is untapped

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker and Alice attacks with Long River Lurker, Prodigal Sorcerer, Bob can block Long River Lurker with Prodigal Sorcerer
    Given Alice controls 3 "Island", "Prodigal Sorcerer"
    And Alice has "Long River Lurker" in hand
    And Bob controls "Prodigal Sorcerer"
    When Alice casts "Long River Lurker"
    And the stack resolves
    And Alice answers "target" with "Long River Lurker"
    And the game advances to Alice's upkeep
    And Alice attacks with "Long River Lurker", "Prodigal Sorcerer"
    Then Bob can block "Long River Lurker" with "Prodigal Sorcerer"

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Bob activates Prodigal Sorcerer targeting Witch's Familiar, Firdoch Core is tapped
    Given Alice controls "Long River Lurker", "Witch's Familiar"
    And Bob controls "Firdoch Core", "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Witch's Familiar"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then "Firdoch Core" is tapped

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker and Alice attacks with Savannah Lions, Bob controls 1 Savannah Lions
    Given Alice controls 3 "Island", "Savannah Lions"
    And Alice has "Long River Lurker" in hand
    And "Savannah Lions" is owned by Bob
    When Alice casts "Long River Lurker"
    And the stack resolves
    And Alice answers "target" with "Savannah Lions"
    And Alice attacks with "Savannah Lions"
    And combat ends
    And Alice answers "may" with yes
    Then Bob controls 1 "Savannah Lions"

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker and Alice attacks with Grizzly Bears, Hill Giant, Witch's Familiar, Alice has 20 life
    Given Alice controls 3 "Island", "Hill Giant", "Grizzly Bears", "Witch's Familiar", "Moonlit Wake"
    And Alice has "Long River Lurker" in hand
    And "Hill Giant" is owned by Bob
    And "Grizzly Bears" is owned by Bob
    And "Witch's Familiar" is owned by Bob
    When Alice casts "Long River Lurker"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    And Alice attacks with "Grizzly Bears", "Hill Giant", "Witch's Familiar"
    And combat ends
    And Alice answers "may" with yes
    Then Alice controls 1 "Grizzly Bears"
    And Alice has 20 life

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Bob activates Prodigal Sorcerer targeting Long River Lurker, Bob has priority
    Given Alice controls "Long River Lurker"
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Long River Lurker"
    Then Bob has priority

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker and Bob blocks Long River Lurker with Hill Giant, Enormous Baloth, Savannah Lions, Air Elemental, Long River Lurker triggered 1 time
    Given Alice controls 3 "Island"
    And Alice has "Long River Lurker" in hand
    And Bob controls "Savannah Lions", "Enormous Baloth", "Air Elemental", "Hill Giant"
    When Alice casts "Long River Lurker"
    And the game advances to Alice's upkeep
    And Alice attacks with "Long River Lurker"
    And Bob blocks "Long River Lurker" with "Hill Giant", "Enormous Baloth", "Savannah Lions", "Air Elemental"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Hill Giant"
    Then "Long River Lurker" triggered 1 time

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker and Alice casts Rabid Bite, Alice has priority
    Given Alice controls 3 "Island", 2 "Forest"
    And Alice has "Long River Lurker", "Rabid Bite" in hand
    And Bob controls "Wall of Stone"
    When Alice casts "Long River Lurker"
    And the stack resolves
    And Alice casts "Rabid Bite" targeting "Long River Lurker" then "Wall of Stone"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:long-river-lurker
  Scenario: After Alice casts Long River Lurker and Alice attacks with Hill Giant, Watchwolf, Air Elemental, Alice has priority
    Given Alice controls 3 "Island", "Air Elemental", "Watchwolf", "Hill Giant"
    And Alice has "Long River Lurker" in hand
    When Alice casts "Long River Lurker"
    And the stack resolves
    And Alice answers "target" with "Watchwolf"
    And Alice attacks with "Hill Giant", "Watchwolf", "Air Elemental"
    And combat ends
    And Alice answers "may" with no
    Then Alice has priority
