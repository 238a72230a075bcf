Feature: Barkform Harvester

  @answered @model-labelled @proves:barkform-harvester
  Scenario: After Alice activates Barkform Harvester targeting Hill Giant in graveyard, Alice has Filler on top of her library
    Given Alice controls "Barkform Harvester", 2 "Forest"
    And Alice has "Hill Giant" in graveyard
    And Bob has "Savannah Lions" in graveyard
    Then Alice can activate "Barkform Harvester" targeting "Hill Giant" in graveyard
    And "Barkform Harvester" has changeling
    And "Barkform Harvester" has reach
    And Alice cannot activate "Barkform Harvester" targeting "Savannah Lions" in graveyard
    When Alice activates "Barkform Harvester" targeting "Hill Giant" in graveyard
    Then Alice cannot activate "Barkform Harvester" because of cost
    When the stack resolves
    Then Alice has no "Hill Giant" in graveyard
    And Alice has no "Hill Giant" in exile
    And Alice has "Filler" on top of her library
