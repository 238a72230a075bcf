Feature: Final Parting

  @answered @model-labelled @proves:final-parting
  Scenario: After Alice casts Final Parting, Bob's library was not shuffled
    Given Alice controls 5 "Swamp"
    And Alice has "Final Parting" in hand
    And Alice has "Grizzly Bears", "Bonesplitter" on top of her library
    And Bob has "Ancient Brontodon" on top of his library
    When Alice casts "Final Parting"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Bonesplitter" in library, Alice's "Filler" in library
    And Alice cannot answer "search" with "Ancient Brontodon" in library, "Bonesplitter" in library
    When Alice answers "search" with "Bonesplitter", "Grizzly Bears"
    Then Alice is asked "choose"
    When Alice answers "choose" with "Bonesplitter"
    Then Alice has 1 "Grizzly Bears" in graveyard
    And Alice has 1 "Bonesplitter" in hand
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:final-parting
  Scenario: After Alice casts Final Parting, Alice has priority
    Given Alice controls 5 "Swamp"
    And Alice has "Final Parting" in hand
    And Alice has "Craw Wurm", "Garruk Wildspeaker" on top of her library
    When Alice casts "Final Parting"
    And the stack resolves
    And Alice answers "search" with "Craw Wurm", "Garruk Wildspeaker"
    And Alice answers "choose" with "Craw Wurm"
    Then Alice has priority
