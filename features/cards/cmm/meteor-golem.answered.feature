Feature: Meteor Golem

  @answered @model-labelled @proves:meteor-golem
  Scenario: After Alice casts Meteor Golem, Bob has 1 Pearled Unicorn in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Forest"
    And Alice has "Meteor Golem" in hand
    And Bob controls "Hill Giant", "Pearled Unicorn", "Mountain"
    When Alice casts "Meteor Golem"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Mountain"
    And Alice cannot answer "target" with "Meteor Golem"
    When Alice answers "target" with "Pearled Unicorn"
    Then Bob has 1 "Pearled Unicorn" in graveyard
