Feature: Exclusion Mage

  @answered @model-labelled @proves:exclusion-mage
  Scenario: After Alice casts Exclusion Mage, Carol has 1 Ancient Brontodon in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Exclusion Mage" in hand
    And Bob controls "Craw Wurm"
    And Carol controls "Ancient Brontodon"
    When Alice casts "Exclusion Mage"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Exclusion Mage"
    When Alice answers "target" with "Ancient Brontodon"
    Then Carol has 1 "Ancient Brontodon" in hand

  @answered @model-labelled @proves:exclusion-mage
  Scenario: After Alice casts Exclusion Mage, Bob controls 1 Island
    Given Alice controls 3 "Island"
    And Alice has "Exclusion Mage" in hand
    And Bob controls "Island"
    When Alice casts "Exclusion Mage"
    And the stack resolves
    Then Bob controls 1 "Island"
