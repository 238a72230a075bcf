Feature: Dread Return

  @answered @model-labelled @proves:dread-return
  Scenario: After Alice casts Dread Return in graveyard using flashback targeting Savannah Lions in graveyard, Alice controls 1 Savannah Lions
    Given Alice controls "Swamp", "Gray Ogre", "Scathe Zombies", "Grizzly Bears", "Craw Wurm"
    And Alice has "Dread Return", "Savannah Lions" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice can cast "Dread Return" in graveyard using flashback targeting "Savannah Lions" in graveyard
    And Alice cannot cast "Dread Return" in graveyard using flashback targeting Bob's "Grizzly Bears" in graveyard
    When Alice casts "Dread Return" in graveyard using flashback targeting "Savannah Lions" in graveyard
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp", "Gray Ogre", "Scathe Zombies"
    And Alice can answer "sacrifice" with "Gray Ogre", "Scathe Zombies", Alice's "Grizzly Bears"
    When Alice answers "sacrifice" with "Gray Ogre", Alice's "Grizzly Bears", "Craw Wurm"
    And the stack resolves
    Then Alice controls 1 "Savannah Lions"

  @answered @model-labelled @proves:dread-return
  Scenario: Alice cannot cast Dread Return
    Given Alice controls 4 "Swamp"
    And Alice has "Dread Return" in hand
    And Alice has "Darksteel Citadel" in graveyard
    Then Alice cannot cast "Dread Return"
