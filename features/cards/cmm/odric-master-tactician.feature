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
