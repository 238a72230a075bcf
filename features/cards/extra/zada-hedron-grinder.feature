Feature: Zada, Hedron Grinder

  @proves:zada-hedron-grinder @ruling
  Scenario: She orders the copies, which resolve first and are not cast
    Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears", "Hill Giant", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Giant Growth" targeting "Zada, Hedron Grinder"
    And the top of the stack resolves
    And Alice answers "order-cards" with "Hill Giant", "Grizzly Bears"
    And the top of the stack resolves
    Then "Hill Giant" is 6/6
    And "Grizzly Bears" is 2/2
    And "Zada, Hedron Grinder" is 3/3
    When the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Zada, Hedron Grinder" is 6/6
    And "Craw Wurm" is 6/4
    And "Zada, Hedron Grinder" triggered 1 time

  @proves:zada-hedron-grinder @ruling
  Scenario: A creature that the spell couldn't target gets no copy
    Given Alice controls "Zada, Hedron Grinder", "White Knight", "Grizzly Bears", 2 "Swamp"
    And Alice has "Howl from Beyond" in hand
    When Alice casts "Howl from Beyond" with X=1 targeting "Zada, Hedron Grinder"
    And the top of the stack resolves
    Then the stack is "Howl from Beyond", "Howl from Beyond"

  @proves:zada-hedron-grinder @ruling
  Scenario: A sorcery is copied with its X
    Given Alice controls "Zada, Hedron Grinder", "Wishcoin Crab", 3 "Mountain"
    And Alice has "Disintegrate" in hand
    When Alice casts "Disintegrate" with X=2 targeting "Zada, Hedron Grinder"
    And the stack resolves
    Then "Wishcoin Crab" has 2 damage
    And Bob has 20 life
    And Alice has 20 life

  @proves:zada-hedron-grinder @ruling
  Scenario: The copies keep the mode
    Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears", 2 "Swamp"
    And Alice has "Subtle Strike" in hand
    When Alice casts "Subtle Strike" choosing mode 1 targeting "Zada, Hedron Grinder"
    And the stack resolves
    Then "Grizzly Bears" is 1/1

  @proves:zada-hedron-grinder @ruling
  Scenario: Both targets of a copy are the same creature
    Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears", 2 "Swamp"
    And Alice has "Subtle Strike" in hand
    When Alice casts "Subtle Strike" choosing modes 1 and 2 targeting "Zada, Hedron Grinder", "Zada, Hedron Grinder"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" has 1 +1/+1 counter

  @proves:zada-hedron-grinder @ruling
  Scenario: The copies use the extra cost that was paid for the original
    Given Alice controls "Zada, Hedron Grinder", "Wishcoin Crab", "Grizzly Bears", 2 "Mountain"
    And Alice has "Fling" in hand
    When Alice casts "Fling" targeting "Zada, Hedron Grinder"
    And Alice answers "sacrifice" with "Grizzly Bears"
    And the stack resolves
    Then "Wishcoin Crab" has 2 damage

  @proves:zada-hedron-grinder @ruling
  Scenario: A spell with a second target, or with another one, is not copied
    Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears", 2 "Mountain", "Forest"
    And Alice has "Fire // Ice", "Giant Growth" in hand
    When Alice casts "Fire" targeting "Zada, Hedron Grinder", Bob
    And Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then "Zada, Hedron Grinder" triggered 0 times

  @proves:zada-hedron-grinder
  Scenario: An Aura and the opponent's spell are not copied
    Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears", "Plains"
    And Alice has "Holy Strength" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Alice casts "Holy Strength" targeting "Zada, Hedron Grinder"
    And Bob casts "Giant Growth" targeting "Zada, Hedron Grinder"
    And the stack resolves
    Then "Zada, Hedron Grinder" triggered 0 times

  @proves:zada-hedron-grinder
  Scenario: Her permanents that aren't creatures get no copy
    Given the card:
      """
      CARD Test Charge
      COST 0
      TYPE Instant
      SPELL
        target $receiver, permanent | player
        put-counters 1, charge, $receiver
      END
      """
    And Alice controls "Zada, Hedron Grinder", "Forest"
    And Alice has "Test Charge" in hand
    When Alice casts "Test Charge" targeting "Zada, Hedron Grinder"
    And the stack resolves
    Then "Forest" has no charge counters
    And "Zada, Hedron Grinder" has 1 charge counter

  @proves:zada-hedron-grinder
  Scenario: The copies are made even if the spell has been countered
    Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Giant Growth" targeting "Zada, Hedron Grinder"
    And Bob casts "Counterspell" targeting "Giant Growth"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Zada, Hedron Grinder" is 3/3

  @proves:zada-hedron-grinder
  Scenario: A sorcery that targets something else is not copied
    Given Alice controls "Zada, Hedron Grinder", 2 "Mountain", "Wishcoin Crab"
    And Alice has "Disintegrate" in hand
    When Alice casts "Disintegrate" with X=1 targeting "Wishcoin Crab"
    Then the stack is "Disintegrate"
    And "Zada, Hedron Grinder" triggered 0 times
