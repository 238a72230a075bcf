Feature: Liliana, Dreadhorde General

  @answered @model-labelled @proves:liliana-dreadhorde-general
  Scenario: After Alice activates ability 3 of Liliana, Dreadhorde General and Alice casts Murder, Bob has 0 cards in hand
    Given Alice controls "Liliana, Dreadhorde General", "Hill Giant", "Scathe Zombies", 3 "Swamp", "Obsianus Golem", "Circle of Protection: Red"
    And Alice has "Murder" in hand
    And Bob controls "Craw Wurm", "Scryb Sprites", "Island", "Darksteel Citadel", "Sky Skiff", "Garruk Wildspeaker", "Holy Strength"
    And "Liliana, Dreadhorde General" has 15 loyalty
    And "Holy Strength" is attached to "Hill Giant"
    Then Alice can activate ability 3 of "Liliana, Dreadhorde General"
    When Alice activates ability 3 of "Liliana, Dreadhorde General"
    Then Alice cannot activate ability 1 of "Liliana, Dreadhorde General"
    And Alice cannot activate ability 2 of "Liliana, Dreadhorde General"
    When the stack resolves
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Craw Wurm"
    And Bob cannot answer "choose" with "Obsianus Golem"
    When Bob answers "choose" with "Sky Skiff"
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Hill Giant"
    And Bob cannot answer "choose" with "Island"
    When Bob answers "choose" with "Scryb Sprites"
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Craw Wurm"
    And Bob can answer "choose" with "Island"
    And Bob cannot answer "choose" with "Swamp"
    When Bob answers "choose" with "Darksteel Citadel"
    Then Bob has 2 cards in graveyard
    And "Liliana, Dreadhorde General" has 6 loyalty counters
    And Alice has 1 cards in hand
    When Alice casts "Murder" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:liliana-dreadhorde-general
  Scenario: After Alice activates ability 1 of Liliana, Dreadhorde General and Alice activates ability 2 of Liliana, Dreadhorde General, Bob has 1 Craw Wurm in graveyard
    Given Alice controls "Liliana, Dreadhorde General", "Pearled Unicorn", "Craw Wurm"
    And Bob controls "Craw Wurm"
    When Alice activates ability 1 of "Liliana, Dreadhorde General"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Zombie Token"
    And Alice's "Zombie Token" is 2/2
    And Alice's "Zombie Token" is black
    And Bob controls no "Zombie Token"
    When Alice activates ability 2 of "Liliana, Dreadhorde General"
    And the stack resolves
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Liliana, Dreadhorde General", "Pearled Unicorn"
    And Alice can answer "sacrifice" with "Pearled Unicorn", Alice's "Craw Wurm"
    When Alice answers "sacrifice" with "Pearled Unicorn", Alice's "Craw Wurm"
    Then "Liliana, Dreadhorde General" has 3 loyalty counters
    And Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:liliana-dreadhorde-general
  Scenario: After Alice activates ability 3 of Liliana, Dreadhorde General and Alice activates ability 2 of Liliana, Dreadhorde General, Bob has 1 Grizzly Bears in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Liliana, Dreadhorde General"
    And Bob controls "Ancient Brontodon", "Garruk Wildspeaker", "Grizzly Bears"
    And Carol controls "Taiga", "Darksteel Citadel", "Firdoch Core", "Jace Beleren", "Merfolk of the Pearl Trident"
    And "Liliana, Dreadhorde General" has 15 loyalty
    When Alice activates ability 3 of "Liliana, Dreadhorde General"
    And the stack resolves
    Then Bob is asked "choose"
    And Bob can answer "choose" with "Ancient Brontodon"
    And Bob cannot answer "choose" with "Merfolk of the Pearl Trident"
    When Bob answers "choose" with "Grizzly Bears"
    Then Carol is asked "choose"
    And Carol can answer "choose" with "Darksteel Citadel"
    When Carol answers "choose" with "Firdoch Core"
    Then Carol is asked "choose"
    When Carol answers "choose" with "Darksteel Citadel"
    Then Bob has 1 cards in graveyard
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Liliana, Dreadhorde General"
    And the stack resolves
    Then Carol has 2 cards in graveyard
    And Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:liliana-dreadhorde-general
  Scenario: After Alice activates ability 3 of Liliana, Dreadhorde General, Alice has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Liliana, Dreadhorde General", "Unholy Strength"
    And Bob controls "Seal of Strength", "Greed"
    And Carol controls "Grizzly Bears", "Hill Giant", "Scathe Zombies", "Holy Strength"
    And "Liliana, Dreadhorde General" has 15 loyalty
    And "Unholy Strength" is attached to "Hill Giant"
    And "Holy Strength" is attached to "Scathe Zombies"
    When Alice activates ability 3 of "Liliana, Dreadhorde General"
    And the stack resolves
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Holy Strength"
    When Bob answers "choose" with "Greed"
    Then Carol can answer "choose" with "Grizzly Bears"
    When Carol answers "choose" with "Grizzly Bears"
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:liliana-dreadhorde-general
  Scenario: After Alice activates ability 3 of Liliana, Dreadhorde General, Bob is asked choose
    Given Alice controls "Liliana, Dreadhorde General"
    And Bob controls "Jace Beleren", "Garruk Wildspeaker"
    And "Liliana, Dreadhorde General" has 15 loyalty
    When Alice activates ability 3 of "Liliana, Dreadhorde General"
    And the stack resolves
    Then Bob is asked "choose"

  @answered @model-labelled @proves:liliana-dreadhorde-general
  Scenario: After Alice activates ability 3 of Liliana, Dreadhorde General, Carol can answer choose with Bonesplitter
    Given the players are Alice, Bob and Carol
    And Alice controls "Liliana, Dreadhorde General"
    And Bob controls "Jace Beleren", "Garruk Wildspeaker"
    And Carol controls "Bonesplitter", "Food Token of Bake into a Pie"
    And "Liliana, Dreadhorde General" has 15 loyalty
    When Alice activates ability 3 of "Liliana, Dreadhorde General"
    And the stack resolves
    And Bob answers "choose" with "Garruk Wildspeaker"
    Then Carol can answer "choose" with "Bonesplitter"
