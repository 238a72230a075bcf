Feature: Rise from the Tides

  @answered @model-labelled @proves:rise-from-the-tides
  Scenario: After Alice casts Rise from the Tides, Bob controls no Zombie Token
    Given Alice controls 6 "Island"
    And Alice has "Rise from the Tides" in hand
    And Alice has "Bump in the Night", "Shock", "Obsianus Golem" in graveyard
    And Bob has "Bump in the Night", "Shock", "Sacred Nectar" in graveyard
    When Alice casts "Rise from the Tides"
    And the stack resolves
    Then Alice controls 2 "Zombie Token"
    And Alice's "Zombie Token" is 2/2
    And Alice's "Zombie Token" is black
    And Alice's "Zombie Token" is tapped
    And Bob controls no "Zombie Token"
