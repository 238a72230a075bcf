Feature: Sequestered Stash

  @proves:sequestered-stash
  Scenario: It taps for colorless mana
    Given Alice controls "Sequestered Stash"
    Then Alice can tap "Sequestered Stash" for {C}
    When Alice taps "Sequestered Stash" for {C}
    Then Alice has {C} in her mana pool
    And Bob has no mana in his mana pool
    And "Sequestered Stash" is tapped

  @proves:sequestered-stash @ruling
  Scenario: It mills five, and an artifact among them can go back on top
    Given Alice controls "Sequestered Stash", 4 "Plains"
    And Alice has "Juggernaut" in graveyard
    And Alice has "Sol Ring", 4 "Filler", "Terror" on top of her library
    And Bob has "Mox Jet" in graveyard
    When Alice activates ability 2 of "Sequestered Stash"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Juggernaut", "Sol Ring"
    When Alice answers "choose" with "Sol Ring"
    Then Alice has "Sol Ring", "Terror" on top of her library
    And Alice has "Sequestered Stash", "Juggernaut", 4 "Filler" in graveyard
    And Bob has 1 card in graveyard
    And Alice controls 4 tapped "Plains"

  @proves:sequestered-stash
  Scenario: Putting a card back is optional
    Given Alice controls "Sequestered Stash", 4 "Plains"
    And Alice has "Juggernaut" in graveyard
    And Alice has "Sol Ring", 4 "Filler", "Terror" on top of her library
    And Bob has "Mox Jet" in graveyard
    When Alice activates ability 2 of "Sequestered Stash"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Terror" on top of her library

  @proves:sequestered-stash
  Scenario: It must be untapped to mill
    Given Alice controls tapped "Sequestered Stash", 4 "Plains"
    Then Alice cannot activate ability 2 of "Sequestered Stash" because of cost

  @proves:sequestered-stash @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Sequestered Stash"
    And Alice has {C}{C}{C}{C} in her mana pool
    When Alice activates ability 2 of "Sequestered Stash"
    Then Alice has "Sequestered Stash" in graveyard
    And the stack is "Sequestered Stash"
