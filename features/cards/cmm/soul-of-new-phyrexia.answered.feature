Feature: Soul of New Phyrexia

  @answered @model-labelled @proves:soul-of-new-phyrexia
  Scenario: After Alice activates ability 2 of Soul of New Phyrexia in graveyard, Forest does not have indestructible by Bob's precombat main phase
    Given Alice controls 5 "Forest"
    And Alice has "Soul of New Phyrexia" in graveyard
    Then Alice can activate ability 2 of "Soul of New Phyrexia" in graveyard
    When Alice activates ability 2 of "Soul of New Phyrexia" in graveyard
    Then Alice has 1 "Soul of New Phyrexia" in exile
    When the stack resolves
    Then "Forest" has indestructible
    And Alice controls 5 tapped lands
    When the game advances to Bob's precombat main phase
    Then "Forest" does not have indestructible

  @answered @model-labelled @proves:soul-of-new-phyrexia
  Scenario: After Alice activates ability 1 of Soul of New Phyrexia, Soul of New Phyrexia does not have indestructible by Bob's precombat main phase
    Given Alice controls "Soul of New Phyrexia", 5 "Forest"
    And Bob controls "Island"
    Then "Soul of New Phyrexia" has trample
    And Alice can activate ability 1 of "Soul of New Phyrexia"
    When Alice activates ability 1 of "Soul of New Phyrexia"
    And the stack resolves
    Then "Soul of New Phyrexia" has indestructible
    And Alice controls 5 tapped lands
    And "Island" does not have indestructible
    When the game advances to Bob's precombat main phase
    Then "Soul of New Phyrexia" does not have indestructible

  @answered @model-labelled @proves:soul-of-new-phyrexia
  Scenario: After Alice activates ability 2 of Soul of New Phyrexia in graveyard, Savannah Lions does not have indestructible
    Given Alice controls 5 "Forest"
    And Alice has "Soul of New Phyrexia" in graveyard
    And Bob controls "Savannah Lions"
    When Alice activates ability 2 of "Soul of New Phyrexia" in graveyard
    And the stack resolves
    Then "Savannah Lions" does not have indestructible
