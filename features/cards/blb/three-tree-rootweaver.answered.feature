Feature: Three Tree Rootweaver

  @answered @model-labelled @proves:three-tree-rootweaver
  Scenario: After Alice taps Three Tree Rootweaver for {R}, Three Tree Rootweaver is tapped
    Given Alice controls "Three Tree Rootweaver"
    Then Alice can tap "Three Tree Rootweaver" for {W}
    When Alice taps "Three Tree Rootweaver" for {R}
    Then Alice has {R} in her mana pool
    And "Three Tree Rootweaver" is tapped

  @answered @model-labelled @proves:three-tree-rootweaver
  Scenario: After Alice taps Three Tree Rootweaver for {U}, Alice has priority
    Given Alice controls "Three Tree Rootweaver"
    When Alice taps "Three Tree Rootweaver" for {U}
    Then Alice has priority
