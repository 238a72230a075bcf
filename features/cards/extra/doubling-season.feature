Feature: Doubling Season

  @proves:doubling-season
  Scenario: Its controller's tokens are doubled, and the opponent's are not
    Given Alice controls "Doubling Season", 3 "Swamp"
    And Alice has "Weaponcraft Enthusiast" in hand
    And Bob controls "Plains"
    And Bob has "Recruit the Worthy" in hand
    When Alice casts "Weaponcraft Enthusiast"
    And the stack resolves
    And Alice answers "may" with no
    And Bob casts "Recruit the Worthy"
    And the stack resolves
    Then Alice controls 4 "Servo"
    And Bob controls 1 "Soldier"

  @proves:doubling-season
  Scenario: Counters on her permanents are doubled, whoever puts them there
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
    And the card:
      """
      CARD Test Spark
      COST 0
      TYPE Instant
      SPELL
        get-energy player, 1
      END
      """
    And Alice controls "Doubling Season", "Forest"
    And Bob controls "Grizzly Bears"
    And Bob has 2 "Test Charge", "Test Spark" in hand
    When Bob casts "Test Charge" targeting "Forest"
    And Bob casts "Test Charge" targeting "Grizzly Bears"
    And Bob casts "Test Spark"
    And the stack resolves
    Then "Forest" has 2 charge counters
    And "Grizzly Bears" has 1 charge counter
    And Alice has 1 energy

  @proves:doubling-season @ruling
  Scenario: A permanent enters with twice its counters
    Given Alice controls "Doubling Season", 6 "Plains"
    And Alice has "Clockwork Beast" in hand
    When Alice casts "Clockwork Beast"
    And the stack resolves
    Then "Clockwork Beast" has 14 +1/+0 counters

  @proves:doubling-season @ruling
  Scenario: A planeswalker enters with double loyalty, but a loyalty cost is not doubled
    Given Alice controls "Doubling Season", 4 "Mountain"
    And Alice has "Chandra, Torch of Defiance" in hand
    When Alice casts "Chandra, Torch of Defiance"
    And the stack resolves
    Then "Chandra, Torch of Defiance" has 8 loyalty counters
    When Alice activates ability 2 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then "Chandra, Torch of Defiance" has 9 loyalty counters

  @proves:doubling-season @ruling
  Scenario: Two of them make four times as many
    Given Alice controls 2 "Doubling Season", "Grizzly Bears", "Plains", "Forest"
    And Alice has "Recruit the Worthy", "Battlegrowth" in hand
    When Alice casts "Recruit the Worthy"
    And the stack resolves
    And Alice casts "Battlegrowth" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 4 "Soldier"
    And "Grizzly Bears" is 6/6

  @proves:doubling-season @ruling
  Scenario: What the effect says of its token goes for the extra one too
    Given Alice controls "Doubling Season", "Legion Warboss"
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    Then Alice cannot attack with "Goblin" because of restriction
    And Alice can attack with "Goblin", "Goblin"

  @proves:doubling-season
  Scenario: Counters from infect combat damage come from no effect, so they are not doubled
    Given Alice controls "Glistener Elf"
    And Bob controls "Doubling Season", "Wishcoin Crab"
    When Alice attacks with "Glistener Elf"
    And Bob blocks "Glistener Elf" with "Wishcoin Crab"
    And combat ends
    Then "Wishcoin Crab" has 1 -1/-1 counter
