Feature: Azure Beastbinder

  @answered @model-labelled @proves:azure-beastbinder
  Scenario: After Alice attacks with Azure Beastbinder, Obsianus Golem is 4/6 by Alice's precombat main phase
    Given Alice controls "Azure Beastbinder", "Jace Beleren", "Ornithopter"
    And Bob controls "Scathe Zombies", "Obsianus Golem", "Ornithopter"
    Then "Azure Beastbinder" has vigilance
    When Alice attacks with "Azure Beastbinder"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice's "Ornithopter"
    And Alice can answer "target" with nothing
    And Alice can answer "target" with "Scathe Zombies"
    And Alice cannot answer "target" with "Jace Beleren"
    And Alice cannot answer "target" with "Scathe Zombies", "Obsianus Golem"
    When Alice answers "target" with "Obsianus Golem"
    And the stack resolves
    Then Bob cannot block "Azure Beastbinder" with "Scathe Zombies"
    And Bob can block "Azure Beastbinder" with "Ornithopter"
    When the game advances to Bob's upkeep
    Then "Obsianus Golem" is 2/2
    When the game advances to Alice's precombat main phase
    Then "Obsianus Golem" is 4/6

  @answered @model-labelled @proves:azure-beastbinder
  Scenario: After Alice attacks Bob with Azure Beastbinder, Bonesplitter has equip by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Azure Beastbinder"
    And Bob controls "Scryb Sprites"
    And Carol controls "Jace Beleren", "Bonesplitter"
    When Alice attacks Bob with "Azure Beastbinder"
    Then Alice is asked "target"
    And Alice can answer "target" with "Bonesplitter"
    And Alice can answer "target" with "Jace Beleren"
    When Alice answers "target" with "Bonesplitter"
    And the stack resolves
    Then Bob can block "Azure Beastbinder" with "Scryb Sprites"
    And "Bonesplitter" does not have equip
    When the game advances to Alice's precombat main phase
    Then "Bonesplitter" has equip

  @answered @model-labelled @proves:azure-beastbinder
  Scenario: After Alice attacks with Azure Beastbinder, Alice cannot answer target with Swamp
    Given Alice controls "Azure Beastbinder"
    And Bob controls "Youthful Knight", "Swamp"
    When Alice attacks with "Azure Beastbinder"
    Then Alice cannot answer "target" with "Swamp"

  @answered @model-labelled @proves:azure-beastbinder
  Scenario: After Alice attacks with Azure Beastbinder, Youthful Knight does not have first strike by Bob's upkeep
    Given Alice controls "Azure Beastbinder"
    And Bob controls "Youthful Knight"
    When Alice attacks with "Azure Beastbinder"
    And Alice answers "target" with "Youthful Knight"
    And the game advances to Bob's upkeep
    Then "Youthful Knight" does not have first strike
