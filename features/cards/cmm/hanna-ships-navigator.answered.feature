Feature: Hanna, Ship's Navigator

  @answered @model-labelled @proves:hanna-ships-navigator
  Scenario: After Alice activates Hanna, Ship's Navigator targeting Nyxborn Courser in graveyard, Hanna, Ship's Navigator is tapped
    Given Alice controls "Hanna, Ship's Navigator", 2 "Plains", "Island"
    And Alice has "Nyxborn Courser", "Ornithopter" in graveyard
    And Bob has "Holy Strength" in graveyard
    Then Alice can activate "Hanna, Ship's Navigator" targeting "Nyxborn Courser" in graveyard
    And Alice cannot activate "Hanna, Ship's Navigator" targeting "Holy Strength" in graveyard
    And Alice can activate "Hanna, Ship's Navigator" targeting "Ornithopter" in graveyard
    When Alice activates "Hanna, Ship's Navigator" targeting "Nyxborn Courser" in graveyard
    And the stack resolves
    Then Alice has 1 "Nyxborn Courser" in hand
    And Alice controls 3 tapped lands
    And "Hanna, Ship's Navigator" is tapped

  @answered @model-labelled @proves:hanna-ships-navigator
  Scenario: Alice cannot activate Hanna, Ship's Navigator
    Given Alice controls "Hanna, Ship's Navigator", 2 "Plains", "Island"
    And Alice has "Ancient Brontodon" in graveyard
    And Bob has "Fountain of Youth" in graveyard
    Then Alice cannot activate "Hanna, Ship's Navigator"
