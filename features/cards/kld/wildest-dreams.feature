Feature: Wildest Dreams

  @proves:wildest-dreams
  Scenario: It returns exactly X cards from her graveyard and is exiled
    Given Alice controls 5 "Forest"
    And Alice has "Wildest Dreams", "Gray Ogre" in hand
    And Alice has "Grizzly Bears", "Fog", "Island" in graveyard
    And Bob has "Hill Giant" in graveyard
    Then Alice cannot cast "Wildest Dreams" with X=1 targeting "Hill Giant" because of target
    And Alice cannot cast "Wildest Dreams" with X=1 targeting "Gray Ogre" in hand because of target
    And Alice cannot cast "Wildest Dreams" with X=2 targeting "Grizzly Bears" because of target
    And Alice cannot cast "Wildest Dreams" with X=1 targeting "Grizzly Bears", "Fog" because of target
    When Alice casts "Wildest Dreams" with X=2 targeting "Grizzly Bears", "Fog"
    And the stack resolves
    Then Alice has "Grizzly Bears", "Fog" in hand
    And Alice has 1 card in graveyard
    And Alice has "Wildest Dreams" in exile
    And Alice controls 5 tapped "Forest"

  @proves:wildest-dreams
  Scenario: With X=0 it is still exiled
    Given Alice controls "Forest"
    And Alice has "Wildest Dreams" in hand
    When Alice casts "Wildest Dreams" with X=0
    And the stack resolves
    Then Alice has "Wildest Dreams" in exile

  @proves:wildest-dreams @ruling @cr:608.2b
  Scenario: With every target gone, it goes to the graveyard
    Given Alice controls 3 "Forest", 2 "Swamp", "Sol Ring"
    And Alice has "Wildest Dreams" in hand
    And Alice has "Grizzly Bears", "Scrapheap Scrounger" in graveyard
    When Alice casts "Wildest Dreams" with X=1 targeting "Grizzly Bears"
    And Alice activates "Scrapheap Scrounger"
    And the stack resolves
    Then Alice has "Wildest Dreams" in graveyard
    And Alice has "Grizzly Bears" in exile
