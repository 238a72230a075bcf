Feature: Wayward Swordtooth

  @answered @model-labelled @proves:wayward-swordtooth
  Scenario: After Alice plays Island, Alice cannot play Swamp
    Given Alice controls "Wayward Swordtooth"
    And Alice has "Plains", "Island", "Swamp" in hand
    And Alice has the city's blessing
    Then "Wayward Swordtooth" has ascend
    When Alice plays "Plains"
    Then Alice can play "Island"
    When Alice plays "Island"
    Then Alice can attack with "Wayward Swordtooth"
    And Alice cannot play "Swamp"

  @answered @model-labelled @proves:wayward-swordtooth
  Scenario: After Bob attacks with Scathe Zombies, Craw Wurm, Alice cannot block Scathe Zombies with Wayward Swordtooth
    Given Alice controls "Wayward Swordtooth"
    And Bob controls "Scathe Zombies", "Craw Wurm"
    Then Alice cannot attack with "Wayward Swordtooth"
    When the game advances to Bob's beginning of combat
    And Bob attacks with "Scathe Zombies", "Craw Wurm"
    Then Alice cannot block "Scathe Zombies" with "Wayward Swordtooth"

  @answered @model-labelled @proves:wayward-swordtooth
  Scenario: Alice cannot attack with Wayward Swordtooth
    Given Alice controls "Wayward Swordtooth", "Obsianus Golem"
    And Bob has the city's blessing
    Then Alice cannot attack with "Wayward Swordtooth"

  @answered @model-labelled @proves:wayward-swordtooth
  Scenario: After Bob plays Plains, Bob cannot play Island
    Given it is Bob's precombat main phase
    And Alice controls "Wayward Swordtooth"
    And Bob has "Plains", "Island" in hand
    When Bob plays "Plains"
    Then Bob cannot play "Island"
