Feature: Tomb of the Spirit Dragon

  @answered @model-labelled @proves:tomb-of-the-spirit-dragon
  Scenario: After Alice taps Tomb of the Spirit Dragon for {C} and Alice activates ability 2 of Tomb of the Spirit Dragon, Bob has 20 life
    Given Alice controls "Tomb of the Spirit Dragon", 2 "Memnite", 2 "Forest"
    And Bob controls "Obsianus Golem"
    Then Alice can activate ability 2 of "Tomb of the Spirit Dragon"
    And Alice can tap "Tomb of the Spirit Dragon" for {C}
    When Alice taps "Tomb of the Spirit Dragon" for {C}
    Then Bob has no mana in his mana pool
    And "Tomb of the Spirit Dragon" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Tomb of the Spirit Dragon"
    And the stack resolves
    Then Alice has 22 life
    And Alice controls 3 tapped lands
    And Bob has 20 life

  @answered @model-labelled @proves:tomb-of-the-spirit-dragon
  Scenario: After Alice activates ability 2 of Tomb of the Spirit Dragon, Alice has 20 life
    Given Alice controls "Tomb of the Spirit Dragon", 2 "Forest", "Grizzly Bears"
    When Alice activates ability 2 of "Tomb of the Spirit Dragon"
    And the stack resolves
    Then Alice has 20 life
