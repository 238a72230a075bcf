Feature: Spinner of Souls

  @answered @model-labelled @proves:spinner-of-souls
  Scenario: After Alice casts Murder targeting Grizzly Bears, Alice has no Giant Growth in exile
    Given Alice controls "Spinner of Souls", "Grizzly Bears", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Giant Growth", "Scathe Zombies" on top of her library
    And Bob has "Savannah Lions" on top of his library
    Then "Spinner of Souls" has reach
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Scathe Zombies" in hand
    And Alice has "Filler" on top of her library
    And Bob has no "Savannah Lions" in hand
    And Alice has no "Giant Growth" in hand
    And Alice has no "Giant Growth" in exile

  @answered @model-labelled @proves:spinner-of-souls
  Scenario: After Bob casts Murder targeting Hill Giant, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Spinner of Souls", "Hill Giant"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:spinner-of-souls
  Scenario: After Alice casts Shock targeting Savannah Lions, Alice can cast Wrath of God
    Given Alice controls "Spinner of Souls", 4 "Plains", "Mountain"
    And Alice has "Wrath of God", "Shock" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Shock" targeting "Savannah Lions"
    And the top of the stack resolves
    Then Alice can cast "Wrath of God"

  @answered @model-labelled @proves:spinner-of-souls
  Scenario: After Alice casts Murder targeting Spinner of Souls, Spinner of Souls triggered 0 times
    Given Alice controls "Spinner of Souls", "Goblin Token of Dragon Fodder", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Goblin Token"
    And the stack resolves
    Then Alice has priority
    When Alice casts "Murder" targeting "Spinner of Souls"
    And the top of the stack resolves
    Then "Spinner of Souls" triggered 0 times

  @answered @model-labelled @proves:spinner-of-souls
  Scenario: After Alice casts Spinner of Souls and Bob casts Vindicate, Bob has priority
    Given Alice controls 3 "Forest", "Jace Beleren"
    And Alice has "Spinner of Souls" in hand
    And Bob controls "Island", "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Alice casts "Spinner of Souls"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Jace Beleren"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:spinner-of-souls
  Scenario: After Bob casts Murder targeting Enormous Baloth, Alice has priority
    Given Alice controls "Spinner of Souls", "Enormous Baloth"
    And Alice has "Divination" on top of her library
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Enormous Baloth"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
