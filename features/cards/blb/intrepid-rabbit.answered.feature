Feature: Intrepid Rabbit

  @answered @model-labelled @proves:intrepid-rabbit
  Scenario: After Alice casts Intrepid Rabbit using offspring, Air Elemental is 4/4 by Bob's precombat main phase
    Given Alice controls 4 "Plains", "Air Elemental"
    And Alice has "Intrepid Rabbit" in hand
    And Bob controls "Scathe Zombies"
    Then Alice can cast "Intrepid Rabbit" using offspring
    When Alice casts "Intrepid Rabbit" using offspring
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Intrepid Rabbit", "Intrepid Rabbit"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Plains"
    And Alice cannot answer "target" with "Scathe Zombies"
    When Alice answers "target" with "Air Elemental"
    And Alice answers "target" with "Air Elemental"
    Then "Air Elemental" is 6/6
    And Alice controls 4 tapped lands
    When the game advances to Bob's precombat main phase
    Then "Air Elemental" is 4/4
