Feature: Otawara, Soaring City

  @answered @model-labelled @proves:otawara-soaring-city
  Scenario: After Alice activates ability 2 of Otawara, Soaring City in hand targeting Bob's Isamaru, Hound of Konda, Bob has 1 Isamaru, Hound of Konda in hand
    Given Alice controls 3 "Island", "Isamaru, Hound of Konda"
    And Alice has "Otawara, Soaring City" in hand
    And Bob controls "Isamaru, Hound of Konda", "Barktooth Warbeard"
    Then Alice can activate ability 2 of "Otawara, Soaring City" in hand
    And Alice cannot activate ability 2 of "Otawara, Soaring City" in hand targeting "Island"
    When Alice activates ability 2 of "Otawara, Soaring City" in hand targeting Bob's "Isamaru, Hound of Konda"
    Then Alice has 1 "Otawara, Soaring City" in graveyard
    When the stack resolves
    Then Alice controls 3 tapped lands
    And Bob has 1 "Isamaru, Hound of Konda" in hand

  @answered @model-labelled @proves:otawara-soaring-city
  Scenario: After Alice taps Otawara, Soaring City for {U}, Alice has {U} in her mana pool
    Given Alice controls "Otawara, Soaring City"
    Then Alice can tap "Otawara, Soaring City" for {U}
    When Alice taps "Otawara, Soaring City" for {U}
    Then Bob has no mana in his mana pool
    And "Otawara, Soaring City" is tapped
    And Alice has {U} in her mana pool

  @answered @model-labelled @proves:otawara-soaring-city
  Scenario: After Alice activates ability 2 of Otawara, Soaring City in hand targeting Bonesplitter, Alice controls 4 tapped lands
    Given Alice controls 4 "Island", "Grizzly Bears"
    And Alice has "Otawara, Soaring City" in hand
    And Bob controls "Bonesplitter"
    Then Alice can activate ability 2 of "Otawara, Soaring City" in hand targeting "Bonesplitter"
    When Alice activates ability 2 of "Otawara, Soaring City" in hand targeting "Bonesplitter"
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:otawara-soaring-city
  Scenario: After Alice activates ability 2 of Otawara, Soaring City in hand targeting Holy Strength, Alice controls 4 tapped lands
    Given Alice controls 4 "Island", "Merfolk of the Pearl Trident", "Jace Beleren", "Holy Strength"
    And Alice has "Otawara, Soaring City" in hand
    And "Holy Strength" is attached to "Merfolk of the Pearl Trident"
    Then Alice can activate ability 2 of "Otawara, Soaring City" in hand targeting "Jace Beleren"
    And Alice can activate ability 2 of "Otawara, Soaring City" in hand targeting "Holy Strength"
    When Alice activates ability 2 of "Otawara, Soaring City" in hand targeting "Holy Strength"
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:otawara-soaring-city
  Scenario: After Alice activates ability 2 of Otawara, Soaring City in hand targeting Savannah Lions, Alice has priority
    Given Alice controls 4 "Island", "Savannah Lions"
    And Alice has "Otawara, Soaring City", "Tundra" in hand
    When Alice activates ability 2 of "Otawara, Soaring City" in hand targeting "Savannah Lions"
    Then Alice has priority
