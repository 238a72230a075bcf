Feature: Shrine of the Forsaken Gods

  @answered @model-labelled @proves:shrine-of-the-forsaken-gods
  Scenario: After Alice taps Shrine of the Forsaken Gods for {C}, Alice has {C} in her mana pool
    Given Alice controls "Shrine of the Forsaken Gods", "Taiga", 2 "Forest", 2 "Island"
    And Bob controls "Island"
    Then Alice cannot tap "Shrine of the Forsaken Gods" for {C}{C}
    And Alice can tap "Shrine of the Forsaken Gods" for {C}
    When Alice taps "Shrine of the Forsaken Gods" for {C}
    Then Bob has no mana in his mana pool
    And "Shrine of the Forsaken Gods" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:shrine-of-the-forsaken-gods
  Scenario: After Alice taps Shrine of the Forsaken Gods for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls "Shrine of the Forsaken Gods", 6 "Forest"
    Then Alice can tap "Shrine of the Forsaken Gods" for {C}{C}
    When Alice taps "Shrine of the Forsaken Gods" for {C}{C}
    Then Bob has no mana in his mana pool
    And "Shrine of the Forsaken Gods" is tapped
    And Alice has {C}{C} in her mana pool

  @answered @model-labelled @proves:shrine-of-the-forsaken-gods
  Scenario: Alice cannot tap Shrine of the Forsaken Gods for {C}{C}
    Given Alice controls "Shrine of the Forsaken Gods", 2 "Craw Wurm", "Merfolk of the Pearl Trident", "Jace Beleren", "Pearled Unicorn", "Savannah Lions"
    Then Alice cannot tap "Shrine of the Forsaken Gods" for {C}{C}

  @answered @model-labelled @proves:shrine-of-the-forsaken-gods
  Scenario: After Alice taps Shrine of the Forsaken Gods for {C}{C} and Alice casts Vindicate, Alice has {C}{C} in her mana pool
    Given Alice controls "Shrine of the Forsaken Gods", 2 "Dryad Arbor", 2 "Mountain", "Tundra", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice taps "Shrine of the Forsaken Gods" for {C}{C}
    And Alice casts "Vindicate" targeting "Swamp"
    Then Alice has {C}{C} in her mana pool
    And Alice has priority
