Feature: Raise Dead

  @proves:raise-dead @ruling
  Scenario: A creature card, named as the spell is cast, returns from your graveyard
    Given Alice has "Raise Dead" in hand
    And Alice controls "Swamp", "Craw Wurm"
    And Alice has "Gray Ogre", "Hill Giant", "Forest" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice cannot cast "Raise Dead" targeting "Forest" because of target
    And Alice cannot cast "Raise Dead" targeting "Grizzly Bears" because of target
    And Alice cannot cast "Raise Dead" targeting "Craw Wurm" on the battlefield because of target
    When Alice casts "Raise Dead" targeting "Gray Ogre"
    Then Bob can see "Gray Ogre"
    When the stack resolves
    Then Alice has "Gray Ogre" in hand
    And Alice has "Hill Giant" in graveyard
