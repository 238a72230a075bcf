Feature: Regal Behemoth

  @proves:regal-behemoth
  Scenario: A creature's mana gets no bonus
    Given Alice controls "Regal Behemoth", "Llanowar Elves"
    And Alice is the monarch
    When Alice taps "Llanowar Elves" for {G}
    Then Alice has priority
    And Alice has {G} in her mana pool

  @proves:regal-behemoth
  Scenario: The bonus comes even if the crown is lost after the land was tapped
    Given the card:
      """
      CARD Test Bribe
      TYPE Enchantment
      TRIGGERED tapped-for-mana(land, by: you)
        add-mana you, {C}
        designate opponent, monarch
      END
      """
    And Alice controls "Test Bribe", "Regal Behemoth", "Forest"
    And Alice is the monarch
    When Alice taps "Forest" for {G}
    Then Alice is asked "color"
    When Alice answers "color" with red
    Then Alice has {G}{R}{C} in her mana pool
    And Bob is the monarch

  @proves:regal-behemoth
  Scenario: The same holds if the Behemoth came first
    Given the card:
      """
      CARD Test Bribe
      TYPE Enchantment
      TRIGGERED tapped-for-mana(land, by: you)
        add-mana you, {C}
        designate opponent, monarch
      END
      """
    And Alice controls "Regal Behemoth", "Test Bribe", "Forest"
    And Alice is the monarch
    When Alice taps "Forest" for {G}
    Then Alice is asked "color"
    When Alice answers "color" with red
    Then Alice has {G}{R}{C} in her mana pool
    And Bob is the monarch
