Feature: Slagstorm

  @answered @model-labelled @proves:slagstorm
  Scenario: After Alice casts Slagstorm choosing mode 2, Alice has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Slagstorm" in hand
    Then Alice can cast "Slagstorm" choosing mode 2
    When Alice casts "Slagstorm" choosing mode 2
    And the stack resolves
    Then Bob has 17 life
    And Carol has 17 life
    And Alice has 17 life

  @answered @model-labelled @proves:slagstorm
  Scenario: After Alice casts Slagstorm choosing mode 1, Ancient Brontodon has 3 damage
    Given Alice controls 3 "Mountain", "Ancient Brontodon"
    And Alice has "Slagstorm" in hand
    When Alice casts "Slagstorm" choosing mode 1
    And the stack resolves
    Then "Ancient Brontodon" has 3 damage

  @answered @model-labelled @proves:slagstorm
  Scenario: After Alice casts Slagstorm choosing mode 1, Bob controls 1 Jace Beleren
    Given Alice controls 3 "Mountain"
    And Alice has "Slagstorm" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Slagstorm" choosing mode 1
    And the stack resolves
    Then Bob controls 1 "Jace Beleren"
