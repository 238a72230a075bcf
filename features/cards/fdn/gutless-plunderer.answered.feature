Feature: Gutless Plunderer

  @answered @model-labelled @proves:gutless-plunderer
  Scenario: After Alice casts Gutless Plunderer, Alice did not look at Pearled Unicorn
    Given it is Alice's upkeep
    And Alice controls 3 "Swamp", "Grizzly Bears"
    And Alice has "Gutless Plunderer" in hand
    And Alice has "Ancient Brontodon", "Scathe Zombies", "Obsianus Golem", "Craw Wurm", "Grizzly Bears" on top of her library
    And Bob has "Pearled Unicorn" on top of his library
    When Alice attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Gutless Plunderer"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Craw Wurm" in library
    When Alice answers "choose" with "Craw Wurm"
    Then Alice has "Craw Wurm", "Grizzly Bears" on top of her library
    And Alice looked at "Craw Wurm"
    And "Gutless Plunderer" has deathtouch
    And Bob has no "Pearled Unicorn" in graveyard
    And Alice has 1 "Scathe Zombies" in graveyard
    And Bob did not look at "Scathe Zombies"
    And Alice did not look at Alice's "Grizzly Bears"
    And Alice did not look at "Pearled Unicorn"

  @answered @model-labelled @proves:gutless-plunderer
  Scenario: After Alice casts Gutless Plunderer, Gutless Plunderer triggered 0 times
    Given Alice controls 3 "Swamp"
    And Alice has "Gutless Plunderer" in hand
    When Alice casts "Gutless Plunderer"
    And the top of the stack resolves
    Then Alice can decline to attack
    And "Gutless Plunderer" triggered 0 times

  @answered @model-labelled @proves:gutless-plunderer
  Scenario: After Alice casts Gutless Plunderer, Alice has 3 cards in graveyard
    Given Alice controls 3 "Swamp", "Goblin Token of Dragon Fodder"
    And Alice has "Gutless Plunderer" in hand
    When Alice attacks with "Goblin Token"
    And combat ends
    And Alice casts "Gutless Plunderer"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 3 cards in graveyard

  @answered @model-labelled @proves:gutless-plunderer
  Scenario: After Alice casts Gutless Plunderer, Alice has priority
    Given Alice controls 3 "Swamp", "Scathe Zombies", "Craw Wurm"
    And Alice has "Gutless Plunderer" in hand
    And Alice has "Sacred Nectar" on top of her library
    When Alice attacks with "Craw Wurm", "Scathe Zombies"
    And combat ends
    And Alice casts "Gutless Plunderer"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Sacred Nectar"
    Then Alice has priority
