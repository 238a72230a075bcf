Feature: Goremand

  @answered @model-labelled @proves:goremand
  Scenario: After Alice casts Goremand, Bob has 1 Air Elemental in graveyard
    Given Alice controls 6 "Swamp", "Grizzly Bears", "Savannah Lions"
    And Alice has "Goremand" in hand
    And Bob controls "Air Elemental", "Craw Wurm"
    When Alice casts "Goremand"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Grizzly Bears"
    And the stack resolves
    Then Bob is asked "sacrifice"
    When Bob answers "sacrifice" with "Air Elemental"
    Then "Goremand" has flying
    And "Goremand" has trample
    And Bob has 1 "Air Elemental" in graveyard

  @answered @model-labelled @proves:goremand
  Scenario: After Alice casts Goremand, Carol cannot answer sacrifice with Seal of Fire
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp", "Savannah Lions"
    And Alice has "Goremand" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Seal of Fire", "Pearled Unicorn", "Hill Giant"
    When Alice casts "Goremand"
    And the stack resolves
    Then Carol is asked "sacrifice"
    And Carol cannot answer "sacrifice" with "Seal of Fire"

  @answered @model-labelled @proves:goremand
  Scenario: After Alice casts Goremand, Bob has 1 Obsianus Golem in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp", "Merfolk of the Pearl Trident"
    And Alice has "Goremand" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Goremand"
    And the stack resolves
    Then Bob has 1 "Obsianus Golem" in graveyard
