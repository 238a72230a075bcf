Feature: Three Tree Mascot

  @answered @model-labelled @proves:three-tree-mascot
  Scenario: After Alice taps Three Tree Mascot for {B}, Alice controls 1 tapped land
    Given Alice controls "Three Tree Mascot", "Forest"
    Then Alice can tap "Three Tree Mascot" for {W}
    And "Three Tree Mascot" has changeling
    When Alice taps "Three Tree Mascot" for {B}
    Then Alice has {B} in her mana pool
    And Alice cannot tap "Three Tree Mascot" for {W}
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:three-tree-mascot
  Scenario: After Alice taps Three Tree Mascot for {G}, Alice has priority
    Given Alice controls "Three Tree Mascot", "Forest"
    When Alice taps "Three Tree Mascot" for {G}
    Then Alice has priority
