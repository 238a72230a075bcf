Feature: Selvala, Heart of the Wilds

  @proves:selvala-heart-of-the-wilds
  Scenario: Nine mana come in the mix that is asked for, and no fewer
    Given Alice controls "Selvala, Heart of the Wilds", "Ancient Brontodon", "Forest"
    Then Alice cannot tap "Selvala, Heart of the Wilds" for {W}{W}{W}{W}{G}
    When Alice taps "Selvala, Heart of the Wilds" for {W}{W}{U}{U}{B}{B}{R}{R}{G}
    Then Alice has {W}{W}{U}{U}{B}{B}{R}{R}{G} in her mana pool

  @proves:selvala-heart-of-the-wilds
  Scenario: A lone creature with no power is the greatest
    Given Alice controls "Selvala, Heart of the Wilds", 3 "Swamp"
    And Alice has "Ornithopter", "Murder" in hand
    When Alice casts "Ornithopter"
    And the top of the stack resolves
    And Alice casts "Murder" targeting "Selvala, Heart of the Wilds"
    And the stack resolves
    Then Alice is asked "may"

  @proves:selvala-heart-of-the-wilds
  Scenario: The creature's controller draws, though another player owns it and has the turn
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Selvala, Heart of the Wilds"
    And Bob has "Craw Wurm" in graveyard
    And Carol controls "Vedalken Orrery", 5 "Swamp"
    And Carol has "Rise from the Grave" in hand
    When Carol casts "Rise from the Grave" targeting "Craw Wurm"
    And the stack resolves
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol has 1 card in hand
    And Bob has 0 cards in hand
