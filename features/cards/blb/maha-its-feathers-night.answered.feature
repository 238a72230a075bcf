Feature: Maha, Its Feathers Night

  @answered @model-labelled @proves:maha-its-feathers-night
  Scenario: Maha, Its Feathers Night is 6/5
    Given the players are Alice, Bob and Carol
    And Alice controls "Maha, Its Feathers Night"
    And Bob controls "Obsianus Golem"
    Then "Obsianus Golem" is 4/1
    And "Maha, Its Feathers Night" has flying
    And "Maha, Its Feathers Night" has trample
    And "Maha, Its Feathers Night" has ward
    And "Maha, Its Feathers Night" is 6/5

  @answered @model-labelled @proves:maha-its-feathers-night
  Scenario: After Alice casts Maha, Its Feathers Night, Bob controls 1 Ancient Brontodon
    Given Alice controls 5 "Swamp"
    And Alice has "Maha, Its Feathers Night" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Maha, Its Feathers Night"
    And the stack resolves
    Then Bob controls 1 "Ancient Brontodon"

  @answered @model-labelled @proves:maha-its-feathers-night
  Scenario: After Bob casts Burst of Energy targeting Maha, Its Feathers Night, Bob has 1 Hill Giant in graveyard
    Given Alice controls "Maha, Its Feathers Night"
    And Bob controls "Plains"
    And Bob has "Hill Giant", "Burst of Energy" in hand
    When Bob casts "Burst of Energy" targeting "Maha, Its Feathers Night"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has 1 "Hill Giant" in graveyard
