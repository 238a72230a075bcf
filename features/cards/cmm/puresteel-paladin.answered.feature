Feature: Puresteel Paladin

  @answered @model-labelled @proves:puresteel-paladin
  Scenario: After Alice casts Echo Circlet, Bob has 0 cards in hand
    Given Alice controls "Puresteel Paladin", 2 "Plains", "Bonesplitter"
    And Alice has "Echo Circlet" in hand
    And Bob controls "Ornithopter"
    When Alice casts "Echo Circlet"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice cannot use equip of "Bonesplitter" because of cost
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:puresteel-paladin
  Scenario: Bob cannot use equip of Bonesplitter because of cost by Bob's precombat main phase
    Given Alice controls "Puresteel Paladin", "Bonesplitter", "Echo Circlet", "Sky Skiff"
    And Bob controls "Bonesplitter", "Ornithopter"
    Then Alice can use equip of "Bonesplitter"
    And "Puresteel Paladin" does not have equip
    When the game advances to Bob's precombat main phase
    Then Bob cannot use equip of "Bonesplitter" because of cost

  @answered @model-labelled @proves:puresteel-paladin
  Scenario: After Alice plays Forest, Alice can use equip of Echo Circlet
    Given Alice controls "Puresteel Paladin", "Echo Circlet"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then Alice can use equip of "Echo Circlet"

  @answered @model-labelled @proves:puresteel-paladin
  Scenario: After Alice casts Bonesplitter, Alice has priority
    Given Alice controls "Puresteel Paladin", "Plains"
    And Alice has "Bonesplitter" in hand
    When Alice casts "Bonesplitter"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority

  @answered @model-labelled @proves:puresteel-paladin
  Scenario: After Bob casts Bonesplitter, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Puresteel Paladin"
    And Bob controls "Plains"
    And Bob has "Bonesplitter" in hand
    When Bob casts "Bonesplitter"
    And the stack resolves
    Then Bob has priority
