Feature: Sylvan Scavenging

  @answered @model-labelled @proves:sylvan-scavenging
  Scenario: Bob controls no Raccoon Token by Alice's end step
    Given Alice controls "Sylvan Scavenging", "Craw Wurm", "Savannah Lions"
    And Bob controls "Ancient Brontodon"
    When the game advances to Alice's end step
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    And the game advances to Alice's end step
    And Alice answers "mode" with 1
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Sylvan Scavenging"
    And Alice cannot answer "target" with "Ancient Brontodon"
    When Alice answers "target" with "Savannah Lions"
    And the stack resolves
    Then Alice controls 1 "Raccoon Token"
    And Alice's "Raccoon Token" is 3/3
    And "Savannah Lions" is 3/2
    And Alice's "Raccoon Token" is green
    And Bob controls no "Raccoon Token"

  @answered @model-labelled @proves:sylvan-scavenging
  Scenario: Alice controls no Raccoon Token by Alice's end step
    Given Alice controls "Sylvan Scavenging", "Grizzly Bears"
    And Bob controls "Ancient Brontodon"
    When the game advances to Alice's end step
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    And the stack resolves
    Then Alice controls no "Raccoon Token"

  @answered @model-labelled @proves:sylvan-scavenging
  Scenario: Alice controls no Raccoon Token by Alice's end step (2)
    Given Alice controls "Sylvan Scavenging", "Hill Giant"
    When the game advances to Alice's end step
    And Alice answers "mode" with 2
    And the top of the stack resolves
    Then Alice controls no "Raccoon Token"

  @answered @model-labelled @proves:sylvan-scavenging
  Scenario: Alice controls 1 Raccoon Token by Alice's end step
    Given Alice controls "Sylvan Scavenging", "Air Elemental"
    When the game advances to Alice's end step
    And Alice answers "mode" with 2
    And the stack resolves
    Then Alice controls 1 "Raccoon Token"

  @answered @model-labelled @proves:sylvan-scavenging
  Scenario: Alice controls no Raccoon Token by Bob's end step
    Given Alice controls "Sylvan Scavenging", "Giant Spider"
    When the game advances to Bob's end step
    And Alice answers "mode" with 2
    Then Bob has priority
    And Alice controls no "Raccoon Token"
