Feature: Cards of other sets with a third player

  Background:
    Given the players are Alice, Bob and Carol

  @proves:code-of-constraint
  Scenario: Code of Constraint waits for the untap step of the creature's controller
    Given Alice controls 3 "Island"
    And Alice has "Code of Constraint" in hand
    And Carol controls "Craw Wurm"
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And the stack resolves
    And the game advances to Carol's upkeep
    Then "Craw Wurm" is tapped

  @proves:gadwick-the-wizened
  Scenario: Gadwick taps a permanent of either opponent
    Given Alice controls "Gadwick, the Wizened", "Island"
    And Alice has "Merfolk of the Pearl Trident" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Gray Ogre"
    When Alice casts "Merfolk of the Pearl Trident"
    Then Alice is asked "target" with options "Hill Giant", "Gray Ogre"

  @proves:karn-the-great-creator
  Scenario: Karn stops the artifacts of each opponent, whoever's turn it is
    Given it is Bob's upkeep
    And Alice controls "Karn, the Great Creator"
    And Bob controls "Mox Ruby"
    And Carol controls "Mox Jet"
    Then Bob cannot tap "Mox Ruby" for {R} because of restriction
    And Carol cannot tap "Mox Jet" for {B} because of restriction

  @proves:platinum-angel
  Scenario Outline: Platinum Angel keeps <opponent> from winning
    Given Alice controls "Platinum Angel"
    And <opponent> controls "Test of Endurance"
    And <opponent> has 50 life
    When the game advances to <opponent>'s upkeep
    And the stack resolves
    Then the game is not over
    And Bob is in the game
    And Carol is in the game

    Examples:
      | opponent |
      | Bob      |
      | Carol    |

  @proves:sizzling-soloist
  Scenario: Sizzling Soloist forces an attack in the combat of the creature's controller
    Given Alice controls "Sizzling Soloist"
    And Alice has 2 "Ornithopter" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Gray Ogre"
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice is asked "target" with options "Hill Giant", "Gray Ogre"
    When Alice answers "target" with "Hill Giant"
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice answers "target" with "Gray Ogre"
    And the game advances to Carol's precombat main phase
    Then Carol cannot decline to attack because of restriction

  @proves:suncleanser
  Scenario: Suncleanser cleanses only the opponent whom it targets
    Given the card:
      """
      CARD Test Spark
      COST 0
      TYPE Instant
      SPELL
        get-energy player, 1
      END
      """
    And Alice controls 2 "Plains"
    And Alice has "Suncleanser", "Test Spark" in hand
    And Bob has 2 energy
    And Carol has 2 energy
    When Alice casts "Suncleanser"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice is asked "target" with options Bob, Carol
    When Alice answers "target" with Carol
    And Alice casts "Test Spark"
    And the stack resolves
    Then Carol has 0 energy
    And Bob has 3 energy
