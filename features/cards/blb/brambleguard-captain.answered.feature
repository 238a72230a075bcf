Feature: Brambleguard Captain

  @answered @model-labelled @proves:brambleguard-captain
  Scenario: Brambleguard Captain is 2/3 by Alice's upkeep
    Given Alice controls "Brambleguard Captain", "Ancient Brontodon"
    And Bob controls "Grizzly Bears"
    When the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Grizzly Bears"
    When Alice answers "target" with "Brambleguard Captain"
    And the stack resolves
    Then "Brambleguard Captain" is 4/3
    When the game advances to Alice's upkeep
    Then "Brambleguard Captain" is 2/3

  @answered @model-labelled @proves:brambleguard-captain
  Scenario: Alice cannot answer target with Greed by Alice's beginning of combat
    Given Alice controls "Brambleguard Captain", "Greed", "Merfolk of the Pearl Trident"
    When the game advances to Alice's beginning of combat
    Then Alice cannot answer "target" with "Greed"

  @answered @model-labelled @proves:brambleguard-captain
  Scenario: Brambleguard Captain is 2/3 by Bob's end step
    Given Alice controls "Brambleguard Captain"
    When the game advances to Bob's end step
    Then "Brambleguard Captain" is 2/3
