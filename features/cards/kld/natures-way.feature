Feature: Nature's Way

  @proves:natures-way
  Scenario: Her creature gains two keywords for the turn and deals its power, one way
    Given Alice controls 2 "Forest", "Craw Wurm", "Grizzly Bears"
    And Alice has "Nature's Way" in hand
    And Bob controls "Wall of Stone", "Hill Giant", "Island"
    Then Alice cannot cast "Nature's Way" targeting "Craw Wurm", "Grizzly Bears" because of target
    And Alice cannot cast "Nature's Way" targeting "Hill Giant", "Wall of Stone" because of target
    And Alice cannot cast "Nature's Way" targeting "Forest", "Hill Giant" because of target
    And Alice cannot cast "Nature's Way" targeting "Grizzly Bears", "Island" because of target
    When Alice casts "Nature's Way" targeting "Craw Wurm", "Wall of Stone"
    And the stack resolves
    Then "Wall of Stone" has 6 damage
    And "Craw Wurm" has no damage
    And "Craw Wurm" has vigilance
    And "Craw Wurm" has trample
    When the turn ends
    Then "Craw Wurm" does not have vigilance
    And "Craw Wurm" does not have trample

  @proves:natures-way @ruling
  Scenario: The creature is the source, and nothing tramples over
    Given Alice controls 2 "Forest", "Aerial Responder"
    And Alice has "Nature's Way" in hand
    And Bob controls "Scryb Sprites"
    When Alice casts "Nature's Way" targeting "Aerial Responder", "Scryb Sprites"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life

  @proves:natures-way @ruling
  Scenario: It needs both targets
    Given Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Nature's Way" in hand
    Then Alice cannot cast "Nature's Way" because of target

  @proves:natures-way @ruling
  Scenario: With her creature gone, no damage is dealt
    Given Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Nature's Way" in hand
    And Bob controls "Hill Giant", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Nature's Way" targeting "Grizzly Bears", "Hill Giant"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" has no damage

  @proves:natures-way @ruling
  Scenario: If the other creature gains hexproof, hers still gains the keywords
    Given Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Nature's Way" in hand
    And Bob controls "Hill Giant", "Forest"
    And Bob has "Blossoming Defense" in hand
    When Alice casts "Nature's Way" targeting "Grizzly Bears", "Hill Giant"
    And Bob casts "Blossoming Defense" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has no damage
    And "Grizzly Bears" has vigilance
    And "Grizzly Bears" has trample

  @proves:natures-way
  Scenario: Her other creatures gain nothing
    Given Alice has "Nature's Way" in hand
    And Alice has {G}{G} in her mana pool
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Wall of Stone"
    When Alice casts "Nature's Way" targeting "Hill Giant", "Wall of Stone"
    And the stack resolves
    Then "Grizzly Bears" does not have trample
    And "Wall of Stone" has 3 damage
