Feature: An X that describes what pays a cost

  @cr:107.3a
  Scenario: X may be the mana value of the sacrificed creature, though no smaller X can be paid
    Given Alice controls 2 "Mountain", "Hill Giant"
    And Alice has "Nahiri's Sacrifice" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Nahiri's Sacrifice" with X=4 targeting "Craw Wurm"
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard
    And Bob has "Craw Wurm" in graveyard

  @cr:107.3a
  Scenario: X may be the mana value of the discarded card, though no smaller X can be paid
    Given Alice controls 2 "Mountain", "Knollspine Invocation"
    And Alice has "Grizzly Bears" in hand
    When Alice activates "Knollspine Invocation" with X=2 targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice has "Grizzly Bears" in graveyard
