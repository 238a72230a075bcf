Feature: Jet Medallion

  @answered @model-labelled @proves:jet-medallion
  Scenario: After Alice casts Greed, Alice controls 3 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Jet Medallion", 4 "Swamp"
    And Alice has "Greed" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Scathe Zombies" in hand
    When Bob casts "Scathe Zombies"
    And the game advances to Alice's precombat main phase
    Then Bob controls 3 tapped lands
    When Alice casts "Greed"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:jet-medallion
  Scenario: After Alice casts Jace Beleren, Alice controls 3 tapped lands
    Given Alice controls "Jet Medallion", 3 "Island"
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:jet-medallion
  Scenario: Alice cannot activate Dockside Chef because of cost
    Given Alice controls "Jet Medallion", "Swamp", "Dockside Chef"
    Then Alice cannot activate "Dockside Chef" because of cost
