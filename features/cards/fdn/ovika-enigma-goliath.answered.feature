Feature: Ovika, Enigma Goliath

  @answered @model-labelled @proves:ovika-enigma-goliath
  Scenario: After Alice casts Sky Skiff, Alice's Phyrexian Goblin Token does not have haste by Bob's upkeep
    Given Alice controls "Ovika, Enigma Goliath", 2 "Island"
    And Alice has "Sky Skiff" in hand
    Then "Ovika, Enigma Goliath" has flying
    And "Ovika, Enigma Goliath" has ward
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice controls 2 "Phyrexian Goblin Token"
    And Alice's "Phyrexian Goblin Token" is 1/1
    And Alice's "Phyrexian Goblin Token" is red
    And Bob controls no "Phyrexian Goblin Token"
    And Alice's "Phyrexian Goblin Token" has haste
    When the game advances to Bob's upkeep
    Then Alice's "Phyrexian Goblin Token" does not have haste

  @answered @model-labelled @proves:ovika-enigma-goliath
  Scenario: After Alice casts Air Elemental, Alice controls no Phyrexian Goblin Token
    Given Alice controls "Ovika, Enigma Goliath", 2 "Plains", 3 "Island"
    And Alice has "Air Elemental" in hand
    When Alice casts "Air Elemental"
    And the stack resolves
    Then Alice controls no "Phyrexian Goblin Token"

  @answered @model-labelled @proves:ovika-enigma-goliath
  Scenario: After Bob activates Prodigal Sorcerer targeting Ovika, Enigma Goliath, Bob controls 3 tapped lands
    Given Alice controls "Ovika, Enigma Goliath"
    And Bob controls 3 "Island", "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Ovika, Enigma Goliath"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob has 17 life
    And Bob controls 3 tapped lands

  @answered @model-labelled @proves:ovika-enigma-goliath
  Scenario: After Bob casts Garruk Wildspeaker, Alice controls no Phyrexian Goblin Token
    Given it is Bob's precombat main phase
    And Alice controls "Ovika, Enigma Goliath"
    And Bob controls 4 "Forest"
    And Bob has "Garruk Wildspeaker" in hand
    When Bob casts "Garruk Wildspeaker"
    And the stack resolves
    Then Alice controls no "Phyrexian Goblin Token"
