Feature: Bloodfell Caves

  @answered @model-labelled @proves:bloodfell-caves
  Scenario: After Alice taps Bloodfell Caves for {B}, Bloodfell Caves is tapped
    Given Alice controls "Bloodfell Caves"
    Then Alice can tap "Bloodfell Caves" for {B}
    And Alice can tap "Bloodfell Caves" for {R}
    When Alice taps "Bloodfell Caves" for {B}
    Then Alice has {B} in her mana pool
    And "Bloodfell Caves" is tapped

  @answered @model-labelled @proves:bloodfell-caves
  Scenario: After Alice plays Bloodfell Caves, Bob has 20 life
    Given Alice has "Bloodfell Caves" in hand
    When Alice plays "Bloodfell Caves"
    And the stack resolves
    Then Alice has 21 life
    And "Bloodfell Caves" is tapped
    And Bob has 20 life

  @answered @model-labelled @proves:bloodfell-caves
  Scenario: After Alice plays Bloodfell Caves, Alice has priority
    Given Alice has "Bloodfell Caves" in hand
    When Alice plays "Bloodfell Caves"
    Then Alice has priority
