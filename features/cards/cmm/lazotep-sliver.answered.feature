Feature: Lazotep Sliver

  @answered @model-labelled @proves:lazotep-sliver
  Scenario: After Alice attacks Jace Beleren with Lazotep Sliver, Metallic Sliver, Watchwolf, Savannah Lions, Saproling Token and Bob blocks Lazotep Sliver with Metallic Sliver, Metallic Sliver, Air Elemental, Savannah Lions, Wall of Stone, Scathe Zombies, Venser's Sliver, Bob controls no Sliver Army Token
    Given Alice controls "Lazotep Sliver", "Metallic Sliver", "Savannah Lions", "Watchwolf", "Saproling Token of Sprout", "Firdoch Core"
    And Bob controls 2 "Metallic Sliver", "Venser's Sliver", "Savannah Lions", "Jace Beleren", "Air Elemental", "Wall of Stone", "Scathe Zombies"
    Then "Lazotep Sliver" has afflict 2
    And Alice's "Savannah Lions" does not have afflict 2
    And "Firdoch Core" does not have afflict 2
    And Bob's "Metallic Sliver" does not have afflict 2
    When Alice attacks "Jace Beleren" with "Lazotep Sliver", "Metallic Sliver", "Watchwolf", "Savannah Lions", "Saproling Token"
    And Bob blocks "Lazotep Sliver" with "Metallic Sliver", "Metallic Sliver", "Air Elemental", "Savannah Lions", "Wall of Stone", "Scathe Zombies", "Venser's Sliver"
    And combat ends
    And Alice answers "combat-damage" with 2 to Bob's "Metallic Sliver", 1 to Bob's "Metallic Sliver", 1 to "Air Elemental"
    Then Alice's "Sliver Army Token" is 2/2
    And Alice controls 1 "Sliver Army Token"
    And Bob controls no "Sliver Army Token"

  @answered @model-labelled @proves:lazotep-sliver
  Scenario: After Alice casts Murder targeting Scathe Zombies, Alice controls no Sliver Army Token
    Given Alice controls "Lazotep Sliver", "Scathe Zombies", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice controls no "Sliver Army Token"

  @answered @model-labelled @proves:lazotep-sliver
  Scenario: After Bob casts Wrath of God, Alice's Sliver Army Token is 2/2
    Given Alice controls "Lazotep Sliver", "Metallic Sliver", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls 4 "Plains"
    And Bob has "Wrath of God" in hand
    When Alice casts "Murder" targeting "Metallic Sliver"
    And the game advances to Bob's precombat main phase
    And Bob casts "Wrath of God"
    And the stack resolves
    Then Alice's "Sliver Army Token" is 2/2
