Feature: Swab Goblin

  @answered @model-labelled @proves:swab-goblin
  Scenario: After Alice casts Swab Goblin, Alice controls 1 Swab Goblin
    Given Alice controls 2 "Mountain"
    And Alice has "Swab Goblin" in hand
    When Alice casts "Swab Goblin"
    And the stack resolves
    Then Alice controls 1 "Swab Goblin"
