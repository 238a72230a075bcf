Feature: Kirtar's Wrath

  @answered @model-labelled @proves:kirtars-wrath
  Scenario: After Alice casts Kirtar's Wrath, Alice's Spirit Token has flying
    Given Alice controls 6 "Plains", "Ancient Brontodon"
    And Alice has "Kirtar's Wrath" in hand
    And Alice has "Scathe Zombies", "Ancient Brontodon", "Hill Giant", "Air Elemental", "Savannah Lions", "Bonesplitter", "Craw Wurm" in graveyard
    When Alice casts "Kirtar's Wrath"
    And the stack resolves
    Then Alice controls 2 "Spirit Token"
    And Alice's "Spirit Token" is 1/1
    And Alice's "Spirit Token" is white
    And Alice has 9 cards in graveyard
    And Bob controls no "Spirit Token"
    And Alice's "Spirit Token" has flying

  @answered @model-labelled @proves:kirtars-wrath
  Scenario: After Alice casts Kirtar's Wrath, Alice has 5 cards in graveyard
    Given Alice controls 6 "Plains", "Scathe Zombies"
    And Alice has "Kirtar's Wrath" in hand
    And Alice has "Memnite", "Air Elemental", "Hill Giant" in graveyard
    And Bob has "Obsianus Golem", "Grizzly Bears", "Craw Wurm", "Shock" in graveyard
    When Alice casts "Kirtar's Wrath"
    And the stack resolves
    Then Alice controls no "Spirit Token"
    And Alice has 5 cards in graveyard

  @answered @model-labelled @proves:kirtars-wrath
  Scenario: After Alice casts Kirtar's Wrath, Alice controls no Spirit Token
    Given Alice controls 6 "Plains"
    And Alice has "Kirtar's Wrath" in hand
    And Alice has "Grizzly Bears", "Hill Giant", "Scathe Zombies", "Gray Ogre", "Craw Wurm", "Bonesplitter" in graveyard
    When Alice casts "Kirtar's Wrath"
    And the stack resolves
    Then Alice controls no "Spirit Token"

  @answered @model-labelled @proves:kirtars-wrath
  Scenario: After Alice casts Kirtar's Wrath, Bob has 1 Ancient Brontodon in graveyard
    Given Alice controls 7 "Plains"
    And Alice has "Kirtar's Wrath", "Death Ward" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Death Ward" targeting "Ancient Brontodon"
    And the stack resolves
    And Alice casts "Kirtar's Wrath"
    And the stack resolves
    Then Bob has 1 "Ancient Brontodon" in graveyard

  @answered @model-labelled @proves:kirtars-wrath
  Scenario: After Alice casts Kirtar's Wrath, Alice has 1 Pearled Unicorn in graveyard
    Given Alice controls 7 "Plains", "Pearled Unicorn"
    And Alice has "Kirtar's Wrath", "Death Ward" in hand
    And Alice has "Craw Wurm", "Unholy Strength", "Plains", 2 "Savannah Lions", "Scathe Zombies" in graveyard
    When Alice casts "Death Ward" targeting "Pearled Unicorn"
    And the stack resolves
    And Alice casts "Kirtar's Wrath"
    And the stack resolves
    Then Alice has 1 "Pearled Unicorn" in graveyard
