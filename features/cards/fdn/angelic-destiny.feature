Feature: Angelic Destiny

  Background:
    Given Alice controls "Craw Wurm", "Angelic Destiny", 3 "Swamp"
    And "Angelic Destiny" is attached to "Craw Wurm"

  @proves:angelic-destiny
  Scenario: Only the Aura comes back
    Given Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has "Angelic Destiny" in hand
    And Alice has "Craw Wurm" in her graveyard

  @proves:angelic-destiny
  Scenario: An Aura that is exiled as its creature dies stays there
    Given the card:
      """
      CARD Seal
      COST 0
      TYPE Artifact
      STATIC
        reroute dies(Aura), exile
      END
      """
    And Alice controls "Seal"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then "Angelic Destiny" triggered 1 time
    And Alice has "Angelic Destiny" in exile
