Feature: Daring Waverider

  @answered @model-labelled @proves:daring-waverider
  Scenario: After Alice casts Daring Waverider and Alice casts Cremate, Alice has 1 Cremate in graveyard
    Given Alice controls 6 "Island", "Swamp"
    And Alice has "Daring Waverider", "Cremate" in hand
    And Alice has "Angel's Mercy", "Lava Axe", "Time Stop", "Sacred Nectar" in graveyard
    And Bob has "Divination" in graveyard
    When Alice casts "Daring Waverider"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Lava Axe" in graveyard
    And Alice cannot answer "target" with "Divination" in graveyard
    And Alice cannot answer "target" with "Time Stop" in graveyard
    When Alice answers "target" with "Sacred Nectar" in graveyard
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Sacred Nectar" in exile
    When Alice casts "Cremate" targeting "Divination" in graveyard
    And the stack resolves
    Then Alice has 1 "Cremate" in graveyard

  @answered @model-labelled @proves:daring-waverider
  Scenario: After Alice casts Daring Waverider, Alice is asked may
    Given Alice controls 6 "Island"
    And Alice has "Daring Waverider" in hand
    And Alice has "Darksteel Citadel", "Divination" in graveyard
    And Bob has "Shock" in graveyard
    When Alice casts "Daring Waverider"
    And the stack resolves
    Then Alice is asked "may"
