Feature: Dread Summons

  @answered @model-labelled @proves:dread-summons
  Scenario: After Alice casts Dread Summons with X=2, Bob has 2 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp"
    And Alice has "Dread Summons" in hand
    And Alice has "Pearled Unicorn" in graveyard
    And Alice has "Ancient Brontodon", "Craw Wurm" on top of her library
    When Alice casts "Dread Summons" with X=2
    And the stack resolves
    Then Alice controls 2 "Zombie Token"
    And Alice's "Zombie Token" is 2/2
    And Alice's "Zombie Token" is black
    And Carol has 2 cards in graveyard
    And Alice's "Zombie Token" is tapped
    And Bob controls no "Zombie Token"
    And Bob has 2 cards in graveyard
