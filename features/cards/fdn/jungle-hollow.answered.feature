Feature: Jungle Hollow

  @answered @model-labelled @proves:jungle-hollow
  Scenario: After Alice taps Jungle Hollow for {B}, Jungle Hollow is tapped
    Given Alice controls "Jungle Hollow"
    Then Alice can tap "Jungle Hollow" for {B}
    And Alice can tap "Jungle Hollow" for {G}
    When Alice taps "Jungle Hollow" for {B}
    Then Alice has {B} in her mana pool
    And "Jungle Hollow" is tapped

  @answered @model-labelled @proves:jungle-hollow
  Scenario: After Alice plays Jungle Hollow, Bob has 20 life
    Given Alice has "Jungle Hollow" in hand
    When Alice plays "Jungle Hollow"
    And the stack resolves
    Then Alice has 21 life
    And "Jungle Hollow" is tapped
    And Bob has 20 life

  @answered @model-labelled @proves:jungle-hollow
  Scenario: After Alice casts Utter End targeting Giant Spider, Jungle Hollow is tapped
    Given Alice controls "Jungle Hollow", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And Bob controls "Giant Spider"
    When Alice casts "Utter End" targeting "Giant Spider"
    Then "Jungle Hollow" is tapped
    And Alice has priority

  @answered @model-labelled @proves:jungle-hollow
  Scenario: After Alice plays Jungle Hollow, Alice has priority
    Given Alice has "Jungle Hollow" in hand
    When Alice plays "Jungle Hollow"
    Then Alice has priority
