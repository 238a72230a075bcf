@proves:gaeas-liege
Feature: Gaea's Liege

  Scenario: It counts its controller's Forests, or the defender's while it attacks
    Given Alice controls "Gaea's Liege", 2 "Forest", "Island"
    And Bob controls 3 "Forest", "Swamp"
    Then "Gaea's Liege" is 2/2
    When Alice attacks with "Gaea's Liege"
    Then "Gaea's Liege" is 3/3
    When combat ends
    Then Bob has 17 life
    And "Gaea's Liege" is 2/2

  Scenario: Another creature's attack doesn't change it
    Given Alice controls "Gaea's Liege", 2 "Forest", "Grizzly Bears"
    And Bob controls 3 "Forest"
    When Alice attacks with "Grizzly Bears"
    Then "Gaea's Liege" is 2/2

  @ruling
  Scenario: It can be declared against a player with no Forests, and then dies
    Given Alice controls "Gaea's Liege", 2 "Forest"
    When Alice attacks with "Gaea's Liege"
    Then Alice has "Gaea's Liege" in graveyard

  @ruling
  Scenario: A land is only a Forest until the Liege leaves
    Given Alice controls "Gaea's Liege", "Forest", "Swamp"
    And Bob controls "Tundra", "Island"
    And Bob has "Unsummon" in hand
    Then Alice cannot activate "Gaea's Liege" targeting "Gaea's Liege" because of target
    When Alice activates "Gaea's Liege" targeting "Tundra"
    And the stack resolves
    Then "Gaea's Liege" is tapped
    And "Swamp" is not a Forest
    When the turn ends
    Then "Tundra" is a Forest
    And "Tundra" is not an Island
    And "Tundra" is not basic
    And Bob can tap "Tundra" for {G}
    And Bob cannot tap "Tundra" for {W}
    When Bob casts "Unsummon" targeting "Gaea's Liege"
    And the stack resolves
    Then "Tundra" is not a Forest
    And "Tundra" is a Plains

  @ruling
  Scenario: The land keeps its supertypes
    Given Alice controls "Gaea's Liege", "Forest", "Snow-Covered Island"
    When Alice activates "Gaea's Liege" targeting "Snow-Covered Island"
    And the stack resolves
    Then "Snow-Covered Island" is snow
    And "Snow-Covered Island" is basic
    And "Gaea's Liege" is 2/2

  Scenario: Nothing changes if it leaves in response
    Given Alice controls "Gaea's Liege", "Forest"
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice activates "Gaea's Liege" targeting "Island"
    And Bob casts "Unsummon" targeting "Gaea's Liege"
    And the stack resolves
    Then "Island" is not a Forest

  Scenario: Flickering it ends the change
    Given Alice controls "Gaea's Liege", "Forest", "Plains"
    And Alice has "Cloudshift" in hand
    And Bob controls "Island"
    When Alice activates "Gaea's Liege" targeting "Island"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Gaea's Liege"
    And the stack resolves
    Then "Island" is not a Forest

  Scenario: It arrives as large as its controller has Forests
    Given Alice controls 6 "Forest"
    And Alice has "Gaea's Liege" in hand
    When Alice casts "Gaea's Liege"
    And the stack resolves
    Then "Gaea's Liege" is 6/6
