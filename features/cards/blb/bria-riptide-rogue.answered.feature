Feature: Bria, Riptide Rogue

  @answered @model-labelled @proves:bria-riptide-rogue
  Scenario: After Alice attacks Jace Beleren with Ancient Brontodon, Bob can block Ancient Brontodon with Hill Giant
    Given Alice controls "Bria, Riptide Rogue", 2 "Island", "Ancient Brontodon", "Merfolk of the Pearl Trident"
    And Alice has "Sky Skiff" in hand
    And Bob controls "Jace Beleren", "Hill Giant"
    Then "Hill Giant" does not have prowess
    When Alice casts "Sky Skiff"
    Then Alice can answer "order-triggers" with "Merfolk of the Pearl Trident", "Bria, Riptide Rogue", "Bria, Riptide Rogue", "Ancient Brontodon"
    When Alice answers "order-triggers" with "Merfolk of the Pearl Trident", "Bria, Riptide Rogue", "Bria, Riptide Rogue", "Ancient Brontodon"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Hill Giant"
    When Alice answers "target" with "Ancient Brontodon"
    And the game advances to Alice's precombat main phase
    And Alice attacks "Jace Beleren" with "Ancient Brontodon"
    Then Bob can block "Ancient Brontodon" with "Hill Giant"

  @answered @model-labelled @proves:bria-riptide-rogue
  Scenario: After Alice attacks with Bria, Riptide Rogue, Bob cannot block Bria, Riptide Rogue with Hill Giant
    Given Alice controls "Bria, Riptide Rogue"
    And Alice has "Fountain of Youth" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Fountain of Youth"
    And Alice answers "order-triggers" with "Bria, Riptide Rogue", "Bria, Riptide Rogue"
    And Alice attacks with "Bria, Riptide Rogue"
    Then Bob cannot block "Bria, Riptide Rogue" with "Hill Giant"

  @answered @model-labelled @proves:bria-riptide-rogue
  Scenario: After Bob casts Bonesplitter, Bria, Riptide Rogue triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Bria, Riptide Rogue"
    And Bob controls "Island"
    And Bob has "Bonesplitter" in hand
    When Bob casts "Bonesplitter"
    Then "Bria, Riptide Rogue" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:bria-riptide-rogue
  Scenario: After Alice casts Bria, Riptide Rogue and Alice casts Nyxborn Courser, Bria, Riptide Rogue triggered 0 times
    Given Alice controls 4 "Island", "Mountain", 2 "Plains"
    And Alice has "Bria, Riptide Rogue", "Nyxborn Courser" in hand
    When Alice casts "Bria, Riptide Rogue"
    And the stack resolves
    And Alice casts "Nyxborn Courser"
    And the stack resolves
    Then "Bria, Riptide Rogue" triggered 0 times
