Feature: Shimmer Myr

  @answered @model-labelled @proves:shimmer-myr
  Scenario: After Bob casts Memnite, Alice can cast Memnite
    Given it is Bob's precombat main phase
    And Alice controls "Shimmer Myr"
    And Alice has "Memnite" in hand
    And Bob has "Memnite" in hand
    Then "Shimmer Myr" has flash
    When Bob casts "Memnite"
    Then Alice can cast "Memnite"

  @answered @model-labelled @proves:shimmer-myr
  Scenario: Bob cannot cast Obsianus Golem
    Given Alice controls "Shimmer Myr"
    And Bob controls 6 "Forest"
    And Bob has "Obsianus Golem" in hand
    Then Bob cannot cast "Obsianus Golem"

  @answered @model-labelled @proves:shimmer-myr
  Scenario: Alice cannot cast Circle of Protection: Red
    Given it is Bob's precombat main phase
    And Alice controls "Shimmer Myr", 2 "Plains"
    And Alice has "Circle of Protection: Red" in hand
    Then Alice cannot cast "Circle of Protection: Red"
