Feature: Seedpod Squire

  @answered @model-labelled @proves:seedpod-squire
  Scenario: After Alice attacks with Seedpod Squire, Obsianus Golem is 4/6 by Bob's precombat main phase
    Given Alice controls "Seedpod Squire", "Island", "Nyxborn Courser", "Obsianus Golem"
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice attacks with "Seedpod Squire"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Seedpod Squire"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Merfolk of the Pearl Trident"
    When Alice answers "target" with "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" is 5/7
    When the game advances to Bob's precombat main phase
    Then "Obsianus Golem" is 4/6
