Feature: Genesis Wave

  @answered @model-labelled @proves:genesis-wave
  Scenario: After Alice casts Genesis Wave with X=3, Pearled Unicorn was not revealed
    Given Alice controls 6 "Forest"
    And Alice has "Genesis Wave" in hand
    And Alice has "Grizzly Bears", "Savannah Lions", "Fire Elemental" on top of her library
    And Bob has "Pearled Unicorn" on top of his library
    When Alice casts "Genesis Wave" with X=3
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Grizzly Bears" in library, "Savannah Lions" in library
    And Alice cannot answer "choose" with "Fire Elemental" in library
    When Alice answers "choose" with "Grizzly Bears", "Savannah Lions"
    Then Alice has 1 "Fire Elemental" in graveyard
    And "Savannah Lions" was revealed
    And Bob has no "Pearled Unicorn" in graveyard
    And Alice controls 1 "Grizzly Bears"
    And "Pearled Unicorn" was not revealed

  @answered @model-labelled @proves:genesis-wave
  Scenario: After Alice casts Genesis Wave with X=2, Alice has 3 cards in graveyard
    Given Alice controls 5 "Forest"
    And Alice has "Genesis Wave" in hand
    When Alice casts "Genesis Wave" with X=2
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 3 cards in graveyard

  @answered @model-labelled @proves:genesis-wave
  Scenario: After Alice casts Genesis Wave with X=3, Alice is asked choose
    Given Alice controls 6 "Forest"
    And Alice has "Genesis Wave" in hand
    And Alice has "Scathe Zombies" on top of her library
    When Alice casts "Genesis Wave" with X=3
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"

  @answered @model-labelled @proves:genesis-wave
  Scenario: After Alice casts Genesis Wave with X=2, Alice has priority
    Given Alice controls 5 "Forest"
    And Alice has "Genesis Wave" in hand
    And Alice has "Savannah Lions", "Grizzly Bears" on top of her library
    When Alice casts "Genesis Wave" with X=2
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Savannah Lions", "Grizzly Bears"
    Then Alice has priority
