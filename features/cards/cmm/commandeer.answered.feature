Feature: Commandeer

  @answered @model-labelled @proves:commandeer
  Scenario: After Alice casts Commandeer using its alternative cost targeting Lava Spike on the stack, Alice is asked target
    Given it is Bob's precombat main phase
    And Alice has "Commandeer", "Air Elemental", "Divination" in hand
    And Bob controls "Mountain"
    And Bob has "Lava Spike" in hand
    When Bob casts "Lava Spike" targeting Alice
    Then Alice can cast "Commandeer" using its alternative cost targeting "Lava Spike" on the stack
    When Alice casts "Commandeer" using its alternative cost targeting "Lava Spike" on the stack
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "target"

  @answered @model-labelled @proves:commandeer
  Scenario: After Alice casts Commandeer targeting Circle of Protection: Red on the stack, Alice controls 1 Circle of Protection: Red by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls 7 "Island"
    And Alice has "Commandeer", "Holy Strength", "Greed" in hand
    And Bob controls 2 "Plains"
    And Bob has "Circle of Protection: Red" in hand
    When Bob casts "Circle of Protection: Red"
    Then Alice cannot cast "Commandeer" using its alternative cost
    When Alice casts "Commandeer" targeting "Circle of Protection: Red" on the stack
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Circle of Protection: Red"

  @answered @model-labelled @proves:commandeer
  Scenario: After Alice casts Scathe Zombies, Alice cannot cast Commandeer using its alternative cost
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Commandeer", "Jace Beleren", "Air Elemental", "Scathe Zombies" in hand
    When Alice casts "Scathe Zombies"
    Then Alice cannot cast "Commandeer" using its alternative cost

  @answered @model-labelled @proves:commandeer
  Scenario: After Alice casts Garruk Wildspeaker, Alice cannot cast Commandeer using its alternative cost
    Given Alice controls 2 "Island", 2 "Forest"
    And Alice has "Commandeer", "Merfolk of the Pearl Trident", "Garruk Wildspeaker" in hand
    When Alice casts "Garruk Wildspeaker"
    Then Alice cannot cast "Commandeer" using its alternative cost

  @answered @model-labelled @proves:commandeer
  Scenario: After Alice casts Commandeer using its alternative cost targeting Fountain of Youth on the stack, Bob has priority
    Given it is Bob's precombat main phase
    And Alice has "Commandeer", "Divination", "Merfolk of the Pearl Trident" in hand
    And Bob has "Fountain of Youth" in hand
    When Bob casts "Fountain of Youth"
    And Alice casts "Commandeer" using its alternative cost targeting "Fountain of Youth" on the stack
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:commandeer
  Scenario: After Alice casts Commandeer targeting Divination on the stack, Alice has 2 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls 7 "Island"
    And Alice has "Commandeer" in hand
    And Bob controls 4 "Island"
    And Bob has "Divination", "Reach Through Mists" in hand
    When Bob casts "Divination"
    And Bob casts "Reach Through Mists"
    And Alice casts "Commandeer" targeting "Divination" on the stack
    And the stack resolves
    Then Alice has 2 cards in hand
