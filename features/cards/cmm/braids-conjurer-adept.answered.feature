Feature: Braids, Conjurer Adept

  @answered @model-labelled @proves:braids-conjurer-adept
  Scenario: Bob controls 1 Darksteel Citadel by Bob's upkeep
    Given Alice controls "Braids, Conjurer Adept"
    And Alice has "Savannah Lions" in hand
    And Bob has "Savannah Lions", "Holy Strength", "Darksteel Citadel" in hand
    When the game advances to Bob's upkeep
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with Alice's "Savannah Lions" in hand
    And Bob cannot answer "choose" with "Holy Strength" in hand
    When Bob answers "choose" with "Darksteel Citadel"
    Then Bob controls 1 "Darksteel Citadel"

  @answered @model-labelled @proves:braids-conjurer-adept
  Scenario: After Alice casts Braids, Conjurer Adept, Alice is asked may by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Braids, Conjurer Adept", "Memnite" in hand
    And Bob has "Scathe Zombies", "Hill Giant" in hand
    And Carol has "Merfolk of the Pearl Trident", "Forest" in hand
    When Alice casts "Braids, Conjurer Adept"
    And the game advances to Alice's upkeep
    And Bob answers "may" with yes
    Then Bob cannot answer "choose" with "Forest" in hand
    And Bob cannot answer "choose" with "Memnite" in hand
    When Bob answers "choose" with "Hill Giant"
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol is asked "choose"
    When Carol answers "choose" with "Forest"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:braids-conjurer-adept
  Scenario: Alice is asked may by Alice's upkeep
    Given Alice controls "Braids, Conjurer Adept"
    And Alice has "Bonesplitter" in hand
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"
