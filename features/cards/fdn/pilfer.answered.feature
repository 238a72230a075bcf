Feature: Pilfer

  @answered @model-labelled @proves:pilfer
  Scenario: After Alice casts Pilfer targeting Carol, Carol has 1 Obsianus Golem in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Pilfer" in hand
    And Bob has "Air Elemental" in hand
    And Carol has "Hill Giant", "Obsianus Golem" in hand
    Then Alice can cast "Pilfer" targeting Carol
    And Alice cannot cast "Pilfer" targeting Alice
    When Alice casts "Pilfer" targeting Carol
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Air Elemental" in hand
    When Alice answers "choose" with "Obsianus Golem"
    Then "Hill Giant" was revealed
    And "Air Elemental" was not revealed
    And Carol has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:pilfer
  Scenario: After Alice casts Pilfer targeting Bob, Alice cannot answer choose with Darksteel Citadel in hand
    Given Alice controls 2 "Swamp"
    And Alice has "Pilfer" in hand
    And Bob has "Scathe Zombies", "Craw Wurm", "Darksteel Citadel" in hand
    When Alice casts "Pilfer" targeting Bob
    And the stack resolves
    Then Alice cannot answer "choose" with "Darksteel Citadel" in hand

  @answered @model-labelled @proves:pilfer
  Scenario: After Alice casts Pilfer targeting Bob, Alice has priority
    Given Alice controls 2 "Swamp"
    And Alice has "Pilfer" in hand
    And Bob has "Savannah Lions", "Hill Giant" in hand
    When Alice casts "Pilfer" targeting Bob
    And the stack resolves
    And Alice answers "choose" with "Savannah Lions"
    Then Alice has priority
