Feature: War Room

  @proves:war-room
  Scenario: It costs a life for each color of its controller's commander
    Given it is a Commander game
    And Alice controls "War Room", 3 "Forest"
    And Alice has "Sythis, Harvest's Hand" in the command zone
    And Bob has "Pia Nalaar" in the command zone
    Then Alice can activate ability 2 of "War Room"
    When Alice activates ability 2 of "War Room"
    Then Alice has 38 life
    And Alice controls 4 tapped lands
    When the stack resolves
    Then Alice has 1 card in hand
    And Bob has 0 cards in hand
    And Bob has 40 life

  @proves:war-room
  Scenario: In an opponent's turn it still counts its own controller's colors
    Given it is a Commander game
    And it is Bob's upkeep
    And Alice controls "War Room", 3 "Forest"
    And Alice has "Sythis, Harvest's Hand" in the command zone
    And Bob has "Pia Nalaar" in the command zone
    When Alice activates ability 2 of "War Room"
    And the stack resolves
    Then Alice has 38 life

  @proves:war-room
  Scenario: A colorless commander makes it cost no life
    Given it is a Commander game
    And Alice controls "War Room", 3 "Forest"
    And Alice has "Zhulodok, Void Gorger" in the command zone
    When Alice activates ability 2 of "War Room"
    And the stack resolves
    Then Alice has 40 life
    And Alice has 1 card in hand

  @proves:war-room @cr:903.4f
  Scenario: Without a commander of her own its controller can't draw with it
    Given it is a Commander game
    And Alice controls "War Room", 3 "Forest"
    And Bob has "Pia Nalaar" in the command zone
    Then Alice cannot activate ability 2 of "War Room" because of cost

  @proves:war-room
  Scenario: It taps for one colorless mana
    Given Alice controls "War Room"
    Then Alice can tap "War Room" for {C}
    When Alice taps "War Room" for {C}
    Then Alice has {C} in her mana pool
    And Bob has no mana in his mana pool
    And "War Room" is tapped
