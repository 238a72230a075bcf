Feature: Zhulodok, Void Gorger

  @answered @model-labelled @proves:zhulodok-void-gorger
  Scenario: After Alice casts Hexplate Golem, Alice is asked order-triggers
    Given Alice controls "Zhulodok, Void Gorger", 7 "Forest"
    And Alice has "Hexplate Golem" in hand
    When Alice casts "Hexplate Golem"
    Then Alice is asked "order-triggers"

  @answered @model-labelled @proves:zhulodok-void-gorger
  Scenario: After Alice casts Zhulodok, Void Gorger and Alice casts Obsianus Golem, Alice has priority
    Given Alice controls 12 "Wastes"
    And Alice has "Zhulodok, Void Gorger", "Obsianus Golem" in hand
    When Alice casts "Zhulodok, Void Gorger"
    And the stack resolves
    And Alice casts "Obsianus Golem"
    Then Alice has priority

  @answered @model-labelled @proves:zhulodok-void-gorger
  Scenario: After Alice casts Zhulodok, Void Gorger and Alice casts Ancient Brontodon, Alice has priority
    Given Alice controls 6 "Wastes", 8 "Forest"
    And Alice has "Zhulodok, Void Gorger", "Ancient Brontodon" in hand
    When Alice casts "Zhulodok, Void Gorger"
    And the stack resolves
    And Alice casts "Ancient Brontodon"
    Then Alice has priority
