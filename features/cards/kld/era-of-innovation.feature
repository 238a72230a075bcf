@proves:era-of-innovation
Feature: Era of Innovation

  Scenario: An artifact and an Artificer each offer two energy for one mana
    Given Alice controls "Era of Innovation"
    And Alice has "Mox Jet", "Inventor's Apprentice" in hand
    And Alice has {C}{C}{C}{R} in her mana pool
    When Alice casts "Mox Jet"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Inventor's Apprentice"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 4 energy
    And Bob has 0 energy
    And Alice has {C} in her mana pool

  Scenario: The payment can be declined
    Given Alice controls "Era of Innovation"
    And Alice has "Mox Jet" in hand
    And Bob controls "Forest"
    And Alice has {C} in her mana pool
    When Alice casts "Mox Jet"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And Alice has 0 energy
    And Alice has {C} in her mana pool

  Scenario: Other creatures and an opponent's artifacts don't trigger it
    Given Alice controls "Era of Innovation"
    And Alice has "Grizzly Bears" in hand
    And Bob has "Torrential Gearhulk" in hand
    And Alice has {C}{G} in her mana pool
    And Bob has {C}{C}{C}{C}{U}{U} in his mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Bob casts "Torrential Gearhulk"
    And the stack resolves
    Then "Era of Innovation" triggered 0 times

  @ruling
  Scenario: An artifact Artificer triggers it once, and it is paid once
    Given Alice controls "Era of Innovation"
    And Alice has "Etherium Sculptor" in hand
    And Alice has {C}{C}{C}{C}{U} in her mana pool
    When Alice casts "Etherium Sculptor"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Era of Innovation" triggered 1 time
    And Alice has 2 energy
    And Alice has {C}{C} in her mana pool

  Scenario: Six energy and the enchantment draw three
    Given Alice controls "Era of Innovation", "Grizzly Bears"
    And Alice has 7 energy
    When Alice activates "Era of Innovation"
    Then Alice has "Era of Innovation" in graveyard
    And Alice has 1 energy
    And the stack is "Era of Innovation"
    When the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand

  @proves:era-of-innovation
  Scenario: The other player's Artificer doesn't count
    Given Bob controls "Era of Innovation"
    And Alice controls "Mountain"
    And Alice has "Inventor's Apprentice" in hand
    When Alice casts "Inventor's Apprentice"
    And the top of the stack resolves
    Then the stack is empty
    And "Era of Innovation" triggered 0 times
