Feature: Rise of the Dark Realms

  @answered @model-labelled @proves:rise-of-the-dark-realms
  Scenario: After Alice casts Rise of the Dark Realms, Bob has 1 Bonesplitter in graveyard
    Given Alice controls 9 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    And Bob has "Savannah Lions", "Bonesplitter" in graveyard
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    Then Alice controls 1 "Savannah Lions"
    And Bob has 1 "Bonesplitter" in graveyard
