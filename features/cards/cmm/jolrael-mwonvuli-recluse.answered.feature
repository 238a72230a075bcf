Feature: Jolrael, Mwonvuli Recluse

  @answered @model-labelled @proves:jolrael-mwonvuli-recluse
  Scenario: After Alice activates Jolrael, Mwonvuli Recluse and Alice casts Divination, Jolrael, Mwonvuli Recluse is 1/2 by Alice's precombat main phase
    Given Alice controls "Jolrael, Mwonvuli Recluse", 11 "Island", 2 "Forest"
    And Alice has 2 "Reach Through Mists", 3 "Divination", "Sky Skiff", "Merfolk of the Pearl Trident", 2 "Craw Wurm", "Scathe Zombies" in hand
    And Bob controls "Air Elemental"
    And Bob has "Grizzly Bears" in hand
    Then Alice can activate "Jolrael, Mwonvuli Recluse"
    When Alice activates "Jolrael, Mwonvuli Recluse"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then "Jolrael, Mwonvuli Recluse" is 10/10
    And Alice controls 7 tapped lands
    And "Air Elemental" is 4/4
    When Alice casts "Divination"
    And the stack resolves
    Then Alice controls 1 "Cat Token"
    And Alice's "Cat Token" is 2/2
    And Alice's "Cat Token" is green
    And Bob controls no "Cat Token"
    When Alice casts "Divination"
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Reach Through Mists", "Divination", "Sky Skiff", "Merfolk of the Pearl Trident", "Craw Wurm"
    Then "Jolrael, Mwonvuli Recluse" is 1/2

  @answered @model-labelled @proves:jolrael-mwonvuli-recluse
  Scenario: After Bob casts Divination, Alice controls no Cat Token
    Given it is Bob's precombat main phase
    And Alice controls "Jolrael, Mwonvuli Recluse"
    And Bob controls 3 "Island"
    And Bob has "Divination" in hand
    When Bob casts "Divination"
    And the stack resolves
    Then Alice controls no "Cat Token"

  @answered @model-labelled @proves:jolrael-mwonvuli-recluse
  Scenario: After Alice casts Jolrael, Mwonvuli Recluse and Alice casts Reach Through Mists, Alice controls 1 Cat Token
    Given Alice controls "Forest", "Island"
    And Alice has "Jolrael, Mwonvuli Recluse", "Reach Through Mists" in hand
    When Alice casts "Jolrael, Mwonvuli Recluse"
    And the game advances to Alice's precombat main phase
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls 1 "Cat Token"

  @answered @model-labelled @proves:jolrael-mwonvuli-recluse
  Scenario: After Bob casts Reach Through Mists, Alice controls no Cat Token by Alice's precombat main phase
    Given it is Alice's upkeep
    And Alice controls "Jolrael, Mwonvuli Recluse"
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    When Bob casts "Reach Through Mists"
    And the game advances to Alice's precombat main phase
    Then Alice controls no "Cat Token"
