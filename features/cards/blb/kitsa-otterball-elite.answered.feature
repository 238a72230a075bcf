Feature: Kitsa, Otterball Elite

  @answered @model-labelled @proves:kitsa-otterball-elite
  Scenario: After Alice activates ability 1 of Kitsa, Otterball Elite, Kitsa, Otterball Elite is tapped
    Given Alice controls "Kitsa, Otterball Elite"
    And Alice has "Grizzly Bears" in hand
    And Bob has "Enormous Baloth" in hand
    Then "Kitsa, Otterball Elite" has vigilance
    And "Kitsa, Otterball Elite" has prowess
    And Alice can activate ability 1 of "Kitsa, Otterball Elite"
    When Alice activates ability 1 of "Kitsa, Otterball Elite"
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with "Grizzly Bears"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    And "Kitsa, Otterball Elite" is tapped

  @answered @model-labelled @proves:kitsa-otterball-elite
  Scenario: After Alice casts Divination, Alice can activate ability 1 of Kitsa, Otterball Elite
    Given Alice controls "Kitsa, Otterball Elite", 5 "Island", "Swamp"
    And Alice has "Bump in the Night", "Divination" in hand
    When Alice casts "Bump in the Night" targeting Bob
    And the stack resolves
    And Alice casts "Divination"
    Then Alice cannot activate ability 2 of "Kitsa, Otterball Elite"
    And Alice can activate ability 1 of "Kitsa, Otterball Elite"

  @answered @model-labelled @proves:kitsa-otterball-elite
  Scenario: After Alice casts Shock and Alice casts Savannah Lions, Alice cannot activate ability 2 of Kitsa, Otterball Elite
    Given Alice controls "Kitsa, Otterball Elite", 2 "Island", 3 "Swamp", "Mountain", "Plains"
    And Alice has "Murder", "Shock", "Savannah Lions" in hand
    And Bob controls "Fire Elemental"
    When Alice casts "Murder" targeting "Fire Elemental"
    And Alice casts "Shock" targeting "Kitsa, Otterball Elite"
    And the stack resolves
    Then Alice can activate ability 1 of "Kitsa, Otterball Elite"
    When Alice casts "Savannah Lions"
    Then Alice cannot activate ability 2 of "Kitsa, Otterball Elite"

  @answered @model-labelled @proves:kitsa-otterball-elite
  Scenario: After Alice casts Giant Growth and Alice activates ability 2 of Kitsa, Otterball Elite, Alice has 34 life
    Given Alice controls "Kitsa, Otterball Elite", 2 "Island", 4 "Plains", "Forest"
    And Alice has "Angel's Mercy", "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Kitsa, Otterball Elite"
    And the stack resolves
    And Alice casts "Angel's Mercy"
    Then Alice can activate ability 2 of "Kitsa, Otterball Elite"
    When Alice activates ability 2 of "Kitsa, Otterball Elite" targeting "Angel's Mercy" on the stack
    And the stack resolves
    Then Alice controls 7 tapped lands
    And "Kitsa, Otterball Elite" is tapped
    And Alice has 34 life

  @answered @model-labelled @proves:kitsa-otterball-elite
  Scenario: After Alice casts Divination, Alice can activate ability 2 of Kitsa, Otterball Elite
    Given Alice controls "Kitsa, Otterball Elite", 5 "Island", 2 "Plains"
    And Alice has "Sacred Nectar", "Divination", "Fountain of Youth" in hand
    When Alice casts "Fountain of Youth"
    And the stack resolves
    And Alice casts "Sacred Nectar"
    And the stack resolves
    And Alice casts "Divination"
    Then Alice can activate ability 2 of "Kitsa, Otterball Elite"

  @answered @model-labelled @proves:kitsa-otterball-elite
  Scenario: After Alice casts Giant Growth and Bob casts Reach Through Mists, Alice cannot activate ability 2 of Kitsa, Otterball Elite
    Given Alice controls "Kitsa, Otterball Elite", 2 "Island", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    When Alice casts "Giant Growth" targeting "Kitsa, Otterball Elite"
    And the stack resolves
    And Bob casts "Reach Through Mists"
    Then Alice cannot activate ability 2 of "Kitsa, Otterball Elite"

  @answered @model-labelled @proves:kitsa-otterball-elite
  Scenario: After Alice activates ability 2 of Kitsa, Otterball Elite targeting Lava Spike on the stack, Alice is asked may
    Given Alice controls "Kitsa, Otterball Elite", 5 "Island", 2 "Mountain"
    And Alice has "Divination", 2 "Lava Spike" in hand
    When Alice casts "Divination"
    And the stack resolves
    And Alice casts "Lava Spike" targeting Alice
    And the stack resolves
    And Alice casts "Lava Spike" targeting Alice
    And Alice activates ability 2 of "Kitsa, Otterball Elite" targeting "Lava Spike" on the stack
    And the stack resolves
    Then Alice is asked "may"
