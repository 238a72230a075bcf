Feature: Odric, Master Tactician

  @proves:odric-master-tactician
  Scenario: His controller declares each opponent's blocks, though an attacker has died
    Given the players are Alice, Bob and Carol
    And Alice controls "Odric, Master Tactician", "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And Bob controls "Giant Spider", "Mountain"
    And Bob has "Shock" in hand
    And Carol controls "Wall of Stone"
    When Alice attacks Bob with "Odric, Master Tactician", "Grizzly Bears"
    And Alice attacks Carol with "Hill Giant", "Craw Wurm"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice passes priority
    And Bob passes priority
    And Carol passes priority
    Then Alice decides for Bob
    When Bob declines to block
    Then Alice decides for Carol

  @proves:odric-master-tactician
  Scenario: In a later combat the defender decides again
    Given Alice controls "Odric, Master Tactician", "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And Bob controls "Giant Spider"
    When Alice attacks with "Odric, Master Tactician", "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Odric, Master Tactician"
    And Alice passes priority
    And Bob passes priority
    Then Bob is asked "blockers"
    And Bob decides for Bob

  @proves:odric-master-tactician
  Scenario: A defender who controls the latest such ability declares their own blocks
    Given the card:
      """
      CARD Test Mimicry
      COST 0
      TYPE Instant
      SPELL
        target $ability, ability-of(creature)
        copy-spell $ability
        counter $ability
      END
      """
    And Alice controls "Odric, Master Tactician", "Grizzly Bears", "Hill Giant", "Craw Wurm", "Strionic Resonator", 2 "Plains"
    And Bob controls "Giant Spider"
    And Bob has "Test Mimicry" in hand
    When Alice attacks with "Odric, Master Tactician", "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And Alice activates "Strionic Resonator" targeting "Odric, Master Tactician"
    And the top of the stack resolves
    And the top of the stack resolves
    And Bob casts "Test Mimicry" targeting "Odric, Master Tactician"
    And the stack resolves
    And Alice passes priority
    And Bob passes priority
    Then Bob is asked "blockers"
    And Bob decides for Bob
