Feature: Carrion Grub

  @answered @model-labelled @proves:carrion-grub
  Scenario: After Alice casts Carrion Grub, Bob has 1 cards in graveyard
    Given Alice controls 4 "Swamp"
    And Alice has "Carrion Grub" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Ancient Brontodon" in graveyard
    When Alice casts "Carrion Grub"
    And the stack resolves
    Then "Carrion Grub" is 2/5
    And Alice has 5 cards in graveyard
    And Bob has 1 cards in graveyard

  @answered @model-labelled @proves:carrion-grub
  Scenario: Carrion Grub is 6/5
    Given Alice controls "Carrion Grub"
    And Alice has "Craw Wurm" in graveyard
    Then "Carrion Grub" is 6/5

  @answered @model-labelled @proves:carrion-grub
  Scenario: Carrion Grub is 0/5
    Given Alice controls "Carrion Grub"
    And Alice has "Sky Skiff" in graveyard
    Then "Carrion Grub" is 0/5
