Feature: Curator of Destinies

  @answered @model-labelled @proves:curator-of-destinies
  Scenario: After Alice casts Curator of Destinies and Bob casts Cancel, Alice did not look at Ancient Brontodon
    Given Alice controls 6 "Island"
    And Alice has "Curator of Destinies" in hand
    And Alice has "Air Elemental", 3 "Grizzly Bears", "Hill Giant" on top of her library
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    And Bob has "Ancient Brontodon" on top of his library
    When Alice casts "Curator of Destinies"
    And Bob casts "Cancel" targeting "Curator of Destinies" on the stack
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Air Elemental" in library, "Grizzly Bears" in library, "Grizzly Bears" in library, "Grizzly Bears" in library, "Hill Giant" in library
    When Alice answers "choose" with "Grizzly Bears", "Hill Giant"
    Then Bob is asked "mode"
    When Bob answers "mode" with 2
    Then Alice has 1 "Grizzly Bears" in graveyard
    And Alice looked at "Hill Giant"
    And Alice has 3 cards in hand
    And "Curator of Destinies" has flying
    And Bob has no "Ancient Brontodon" in hand
    And "Grizzly Bears" was revealed
    And Bob did not look at "Air Elemental"
    And Alice did not look at "Ancient Brontodon"

  @answered @model-labelled @proves:curator-of-destinies
  Scenario: After Alice casts Curator of Destinies, Alice did not look at Pearled Unicorn
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Island"
    And Alice has "Curator of Destinies" in hand
    And Alice has "Scathe Zombies", "Forest", 3 "Grizzly Bears", "Pearled Unicorn" on top of her library
    When Alice casts "Curator of Destinies"
    And the stack resolves
    And Alice answers "choose" with "Scathe Zombies", "Grizzly Bears"
    Then Alice is asked "choose"
    When Alice answers "choose" with Bob
    And Bob answers "mode" with 1
    Then Alice did not look at "Pearled Unicorn"

  @answered @model-labelled @proves:curator-of-destinies
  Scenario: After Alice casts Curator of Destinies, Carol is asked mode
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Island"
    And Alice has "Curator of Destinies" in hand
    And Alice has 2 "Ancient Brontodon", "Grizzly Bears" on top of her library
    When Alice casts "Curator of Destinies"
    And the stack resolves
    And Alice answers "choose" with "Ancient Brontodon", "Ancient Brontodon", "Grizzly Bears"
    And Alice answers "choose" with Carol
    Then Carol is asked "mode"
