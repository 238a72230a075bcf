Feature: Rishkar, Peema Renegade

  @answered @model-labelled @proves:rishkar-peema-renegade
  Scenario: After Alice casts Rishkar, Peema Renegade and Alice taps Air Elemental for {G}, Alice has {G} in her mana pool
    Given Alice controls 3 "Forest", "Merfolk of the Pearl Trident", "Air Elemental"
    And Alice has "Rishkar, Peema Renegade" in hand
    When Alice casts "Rishkar, Peema Renegade"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Merfolk of the Pearl Trident"
    And Alice cannot answer "target" with "Forest"
    And Alice can answer "target" with "Merfolk of the Pearl Trident", "Air Elemental"
    And Alice cannot answer "target" with "Merfolk of the Pearl Trident", "Air Elemental", "Rishkar, Peema Renegade"
    When Alice answers "target" with "Air Elemental", "Rishkar, Peema Renegade"
    Then Alice can tap "Air Elemental" for {G}
    And Alice cannot tap "Merfolk of the Pearl Trident" for {G}
    And "Air Elemental" is 5/5
    When Alice taps "Air Elemental" for {G}
    Then Bob has no mana in his mana pool
    And "Air Elemental" is tapped
    And Alice has {G} in her mana pool

  @answered @model-labelled @proves:rishkar-peema-renegade
  Scenario: After Alice activates ability 2 of Jace Beleren targeting Bob, Bob cannot tap Savannah Lions for {G}
    Given Alice controls "Rishkar, Peema Renegade", "Jace Beleren"
    And Bob controls "Savannah Lions"
    And "Savannah Lions" has 2 +1/+1 counters
    Then Alice cannot tap "Jace Beleren" for {G}
    When Alice activates ability 2 of "Jace Beleren" targeting Bob
    Then Bob cannot tap "Savannah Lions" for {G}
