Feature: Elvish Refueler

  @proves:elvish-refueler
  Scenario: Its own exhaust ability costs two and gives it one counter
    Given Alice controls "Elvish Refueler", "Grizzly Bears", "Forest", 3 "Mountain"
    When Alice activates "Elvish Refueler"
    And the stack resolves
    Then "Elvish Refueler" is 3/4
    And "Elvish Refueler" has 1 +1/+1 counter
    And "Grizzly Bears" is 2/2
    And Alice controls tapped "Forest", 1 tapped "Mountain"

  @proves:elvish-refueler
  Scenario: Its ability needs green mana
    Given Alice controls "Elvish Refueler", 2 "Mountain"
    Then Alice cannot activate "Elvish Refueler" because of cost

  @proves:elvish-refueler @ruling
  Scenario: A spent ability is renewed in her next turn, but not in the opponent's
    Given it is Bob's upkeep
    And Alice controls "Elvish Refueler", 6 "Forest"
    When Alice activates "Elvish Refueler"
    And the stack resolves
    Then Alice cannot activate "Elvish Refueler" because of restriction
    When the game advances to Alice's upkeep
    And Alice activates "Elvish Refueler"
    And the stack resolves
    Then "Elvish Refueler" is 4/5
    And Alice cannot activate "Elvish Refueler" because of restriction
    When the turn ends
    Then Alice cannot activate "Elvish Refueler" because of restriction

  @proves:elvish-refueler
  Scenario: The opponent's spent ability stays spent in either player's turn
    Given Alice controls "Elvish Refueler"
    And Bob controls "Greenbelt Guardian", 8 "Forest"
    When Bob activates ability 2 of "Greenbelt Guardian"
    And the stack resolves
    Then Bob cannot activate ability 2 of "Greenbelt Guardian" because of restriction
    When the turn ends
    Then Bob cannot activate ability 2 of "Greenbelt Guardian" because of restriction
    When the game advances to Alice's upkeep
    Then Bob cannot activate ability 2 of "Greenbelt Guardian" because of restriction

  @proves:elvish-refueler
  Scenario: An ordinary ability of hers, or an exhaust ability of the opponent's, doesn't use up the renewal
    Given it is Bob's end step
    And Alice controls "Elvish Refueler", "Prodigal Sorcerer", 4 "Forest"
    And Bob controls "Greenbelt Guardian", 4 "Forest"
    When Alice activates "Elvish Refueler"
    And the turn ends
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And Bob activates ability 2 of "Greenbelt Guardian"
    And the stack resolves
    Then Alice can activate "Elvish Refueler"

  @proves:elvish-refueler
  Scenario: Any exhaust ability of hers uses up the renewal, even the first use of a token's
    Given it is Bob's end step
    And Alice controls "Elvish Refueler", 6 "Forest", 6 "Island", 2 "Forest"
    And Alice has "Supplant Form" in hand
    And Bob controls "Greenbelt Guardian"
    When Alice activates "Elvish Refueler"
    And the turn ends
    And Alice casts "Supplant Form" targeting "Greenbelt Guardian"
    And the stack resolves
    And Alice activates ability 2 of Alice's "Greenbelt Guardian"
    And the stack resolves
    Then Alice cannot activate "Elvish Refueler" because of restriction

  @proves:elvish-refueler @ruling
  Scenario: What triggers on an exhaust ability goes on the stack above it
    Given Alice controls "Elvish Refueler", "Rangers' Refueler", 2 "Forest"
    When Alice activates "Elvish Refueler"
    Then the stack is "Rangers' Refueler", "Elvish Refueler"

  @proves:elvish-refueler @cr:702.177b
  Scenario: A spent mana ability can't be renewed to pay for another exhaust ability
    Given it is Bob's end step
    And Alice controls "Elvish Refueler", "Loot, the Pathfinder" as "Loot", "Forest"
    When Alice activates ability 1 of "Loot"
    And Alice answers "color" with green
    And the turn ends
    Then Alice can activate ability 1 of "Loot"
    And Alice cannot activate "Elvish Refueler" because of cost

  @proves:elvish-refueler
  Scenario: An exhaust ability of an emblem uses up the renewal too
    Given the card:
      """
      CARD Test Legacy
      COST 0
      TYPE Instant
      SPELL
        create-emblem you
          activated {0}, exhaust
            gain-life you, 1
      END
      """
    And it is Bob's end step
    And Alice controls "Elvish Refueler", 4 "Forest"
    And Alice has "Test Legacy" in hand
    When Alice activates "Elvish Refueler"
    And the turn ends
    And Alice casts "Test Legacy"
    And the stack resolves
    And Alice activates "Test Legacy Emblem"
    And the stack resolves
    Then Alice cannot activate "Elvish Refueler" because of restriction

  @proves:elvish-refueler @ruling
  Scenario: Having left and returned, it can use its exhaust ability again
    Given it is Bob's upkeep
    And Alice controls "Elvish Refueler", 4 "Forest", "Plains"
    And Alice has "Cloudshift" in hand
    When Alice activates "Elvish Refueler"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Elvish Refueler"
    And the stack resolves
    And Alice activates "Elvish Refueler"
    And the stack resolves
    Then "Elvish Refueler" is 3/4
