Feature: Hired Claw

  @answered @model-labelled @proves:hired-claw
  Scenario: After Alice attacks Carol with Canal Monitor, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Hired Claw", "Canal Monitor", "Plains", 3 "Mountain"
    And Alice has "Lightning Helix" in hand
    Then Alice cannot activate "Hired Claw"
    When Alice casts "Lightning Helix" targeting Bob
    And Alice attacks Carol with "Canal Monitor"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Bob
    Then Alice can activate "Hired Claw"
    When the stack resolves
    Then Bob has 16 life
    And Carol has 20 life
    And Alice has priority

  @answered @model-labelled @proves:hired-claw
  Scenario: After Alice attacks Bob with Hill Giant, Hired Claw, Scathe Zombies, Ancient Brontodon, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Hired Claw", "Scathe Zombies", "Ancient Brontodon", "Firdoch Core", "Hill Giant"
    When Alice attacks Bob with "Hill Giant", "Hired Claw", "Scathe Zombies", "Ancient Brontodon"
    And Alice answers "target" with Carol
    And the stack resolves
    Then Alice cannot activate "Hired Claw" because of cost
    And Bob has 20 life
    And Alice has priority

  @answered @model-labelled @proves:hired-claw
  Scenario: After Alice activates Hired Claw and Alice attacks with Canal Monitor, Walking Corpse, Hired Claw, Bob has 14 life
    Given Alice controls "Hired Claw", 7 "Mountain", "Walking Corpse", "Swamp", "Canal Monitor", "Firdoch Core"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Bob
    And the stack resolves
    And Alice activates "Hired Claw"
    Then Alice cannot activate "Hired Claw"
    When Alice attacks with "Canal Monitor", "Walking Corpse", "Hired Claw"
    Then "Hired Claw" is 2/3
    When the stack resolves
    Then Bob has 14 life
    And Alice has priority

  @answered @model-labelled @proves:hired-claw
  Scenario: After Bob casts Shock targeting Alice, Alice cannot activate Hired Claw
    Given the players are Alice, Bob and Carol
    And Alice controls "Hired Claw", 2 "Mountain"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And the stack resolves
    Then Alice cannot activate "Hired Claw"

  @answered @model-labelled @proves:hired-claw
  Scenario: After Alice blocks Canal Monitor with Hired Claw, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Hired Claw"
    And Bob controls "Canal Monitor"
    When Bob attacks with "Canal Monitor"
    And Alice blocks "Canal Monitor" with "Hired Claw"
    Then Bob has 20 life
    And Bob has priority

  @answered @model-labelled @proves:hired-claw
  Scenario: After Alice attacks with Savannah Lions, Nyxborn Courser, Bob has 16 life
    Given Alice controls "Hired Claw", "Nyxborn Courser", "Savannah Lions"
    When Alice attacks with "Savannah Lions", "Nyxborn Courser"
    And combat ends
    Then Bob has 16 life

  @answered @model-labelled @proves:hired-claw
  Scenario: After Alice attacks with Canal Monitor, Alice has 21 life
    Given Alice controls "Hired Claw", "Canal Monitor", "Lifelink"
    And "Lifelink" is attached to "Hired Claw"
    When Alice attacks with "Canal Monitor"
    And the stack resolves
    Then Alice has 21 life
    And Alice has priority
