Feature: Kindred Dominance

  @answered @model-labelled @proves:kindred-dominance
  Scenario: After Alice casts Kindred Dominance, Alice controls 7 Swamp
    Given Alice controls 7 "Swamp"
    And Alice has "Kindred Dominance" in hand
    And Bob controls "Scathe Zombies", "Merfolk of the Pearl Trident"
    When Alice casts "Kindred Dominance"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Zombie"
    Then Bob has 1 cards in graveyard
    And Alice controls 7 "Swamp"

  @answered @model-labelled @proves:kindred-dominance
  Scenario: After Alice casts Kindred Dominance, Alice has priority
    Given Alice controls 7 "Swamp"
    And Alice has "Kindred Dominance" in hand
    When Alice casts "Kindred Dominance"
    And the stack resolves
    And Alice answers "type" with "Soldier"
    Then Alice has priority
