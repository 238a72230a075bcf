Feature: Pileated Provisioner

  @answered @model-labelled @proves:pileated-provisioner
  Scenario: After Alice casts Pileated Provisioner, Craw Wurm is 7/5
    Given Alice controls 5 "Plains", "Craw Wurm"
    And Alice has "Pileated Provisioner" in hand
    When Alice casts "Pileated Provisioner"
    And the stack resolves
    Then "Craw Wurm" is 7/5

  @answered @model-labelled @proves:pileated-provisioner
  Scenario: After Alice casts Pileated Provisioner, Ancient Brontodon is 9/9
    Given Alice controls 5 "Plains"
    And Alice has "Pileated Provisioner" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Pileated Provisioner"
    And the stack resolves
    Then "Pileated Provisioner" is 3/4
    And "Ancient Brontodon" is 9/9

  @answered @model-labelled @proves:pileated-provisioner
  Scenario: After Alice casts Pileated Provisioner, Alice cannot answer target with Plains
    Given Alice controls 5 "Plains", "Obsianus Golem", "Wall of Stone"
    And Alice has "Pileated Provisioner" in hand
    When Alice casts "Pileated Provisioner"
    And the stack resolves
    Then Alice cannot answer "target" with "Plains"
