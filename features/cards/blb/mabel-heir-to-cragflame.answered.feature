Feature: Mabel, Heir to Cragflame

  @answered @model-labelled @proves:mabel-heir-to-cragflame
  Scenario: After Alice casts Mabel, Heir to Cragflame and Alice uses equip of Cragflame, Mabel, Heir to Cragflame has trample
    Given Alice controls 4 "Plains", "Mountain", "Thistledown Players", "Grizzly Bears"
    And Alice has "Mabel, Heir to Cragflame" in hand
    And Bob controls "Thistledown Players"
    When Alice casts "Mabel, Heir to Cragflame"
    And the stack resolves
    Then Alice's "Thistledown Players" is 4/4
    And Alice controls 1 "Cragflame"
    And Alice can use equip of "Cragflame"
    And "Grizzly Bears" is 2/2
    And Bob's "Thistledown Players" is 3/3
    And Bob controls no "Cragflame"
    And Alice's "Cragflame" is legendary
    When Alice uses equip of "Cragflame" targeting "Mabel, Heir to Cragflame"
    And the stack resolves
    Then "Mabel, Heir to Cragflame" is 4/4
    And "Mabel, Heir to Cragflame" has haste
    And Alice cannot use equip of "Cragflame" because of cost
    And "Mabel, Heir to Cragflame" has vigilance
    And "Mabel, Heir to Cragflame" has trample
