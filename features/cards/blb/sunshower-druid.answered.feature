Feature: Sunshower Druid

  @answered @model-labelled @proves:sunshower-druid
  Scenario: After Alice casts Sunshower Druid, Bob has 20 life
    Given Alice controls "Forest"
    And Alice has "Sunshower Druid" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Sunshower Druid"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Ancient Brontodon"
    Then "Ancient Brontodon" is 10/10
    And Alice has 21 life
    And Bob has 20 life
