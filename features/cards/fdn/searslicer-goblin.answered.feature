Feature: Searslicer Goblin

  @answered @model-labelled @proves:searslicer-goblin
  Scenario: After Alice attacks with Craw Wurm, Searslicer Goblin, Pearled Unicorn, Alice controls 1 Goblin Token by Alice's end step
    Given Alice controls "Searslicer Goblin", "Pearled Unicorn", "Craw Wurm"
    When Alice attacks with "Craw Wurm", "Searslicer Goblin", "Pearled Unicorn"
    And the game advances to Alice's end step
    And the game advances to Alice's end step
    Then Alice's "Goblin Token" is 1/1
    And Alice's "Goblin Token" is red
    And Bob controls no "Goblin Token"
    When the game advances to Alice's end step
    Then Alice controls 1 "Goblin Token"

  @answered @model-labelled @proves:searslicer-goblin
  Scenario: Searslicer Goblin triggered 0 times by Bob's precombat main phase
    Given Alice controls "Searslicer Goblin"
    When the game advances to Bob's precombat main phase
    Then "Searslicer Goblin" triggered 0 times
