Feature: Hero's Blade

  @answered @model-labelled @proves:heros-blade
  Scenario: Alice cannot use equip of Hero's Blade because of cost
    Given Alice controls "Grizzly Bears", "Hero's Blade"
    Then "Hero's Blade" has equip
    And Alice cannot use equip of "Hero's Blade" because of cost

  @answered @model-labelled @proves:heros-blade
  Scenario: Craw Wurm is 9/6
    Given Alice controls "Craw Wurm", "Hero's Blade"
    And "Hero's Blade" is attached to "Craw Wurm"
    Then "Craw Wurm" is 9/6

  @answered @model-labelled @proves:heros-blade
  Scenario: After Bob casts Isamaru, Hound of Konda, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Craw Wurm", "Hero's Blade"
    And Bob controls "Plains"
    And Bob has "Isamaru, Hound of Konda" in hand
    When Bob casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:heros-blade
  Scenario: After Alice casts Hill Giant, Alice has priority
    Given Alice controls "Hero's Blade", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:heros-blade
  Scenario: Alice cannot use equip of Hero's Blade because of cost (2)
    Given Alice controls "Air Elemental", "Hero's Blade", 3 "Forest"
    Then Alice cannot use equip of "Hero's Blade" because of cost

  @answered @model-labelled @proves:heros-blade
  Scenario: After Alice casts Isamaru, Hound of Konda, Alice is asked may
    Given Alice controls "Hero's Blade", "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    When Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:heros-blade
  Scenario: After Alice casts Isamaru, Hound of Konda, Hero's Blade is attached to Isamaru, Hound of Konda
    Given Alice controls "Servo Token of Servo Exhibition", "Hero's Blade", "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    When Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
    And "Hero's Blade" is attached to "Isamaru, Hound of Konda"
