Feature: Anafenza, Kin-Tree Spirit

  @answered @model-labelled @proves:anafenza-kin-tree-spirit
  Scenario: After Alice casts Anafenza, Kin-Tree Spirit and Alice casts Hill Giant, Ancient Brontodon is 9/9
    Given Alice controls 2 "Plains", 4 "Mountain"
    And Alice has "Anafenza, Kin-Tree Spirit", "Hill Giant" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Anafenza, Kin-Tree Spirit"
    And the stack resolves
    Then "Anafenza, Kin-Tree Spirit" is 2/2
    When Alice casts "Hill Giant"
    And the stack resolves
    Then "Anafenza, Kin-Tree Spirit" is 3/3
    And "Ancient Brontodon" is 9/9

  @answered @model-labelled @proves:anafenza-kin-tree-spirit
  Scenario: After Bob casts Air Elemental, Anafenza, Kin-Tree Spirit is 2/2
    Given Alice controls "Anafenza, Kin-Tree Spirit"
    And Alice has "Island" in hand
    And Bob controls 5 "Island"
    And Bob has "Air Elemental" in hand
    When Alice plays "Island"
    And the game advances to Bob's precombat main phase
    And Bob casts "Air Elemental"
    And the stack resolves
    Then "Anafenza, Kin-Tree Spirit" is 2/2

  @answered @model-labelled @proves:anafenza-kin-tree-spirit
  Scenario: After Alice casts Raise the Alarm, Alice's Soldier Token is 1/1
    Given Alice controls "Anafenza, Kin-Tree Spirit", "Swamp", "Plains"
    And Alice has "Raise the Alarm" in hand
    When Alice casts "Raise the Alarm"
    And the stack resolves
    Then Alice's "Soldier Token" is 1/1
