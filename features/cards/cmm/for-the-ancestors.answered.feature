Feature: For the Ancestors

  @answered @model-labelled @proves:for-the-ancestors
  Scenario: After Alice casts For the Ancestors, Alice did not look at Bob's Hill Giant
    Given Alice controls 7 "Forest"
    And Alice has "For the Ancestors" in hand
    And Alice has 4 "Hill Giant", 2 "Savannah Lions", "Air Elemental" on top of her library
    And Bob has "Hill Giant" on top of his library
    When Alice casts "For the Ancestors"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Ally"
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has "Air Elemental" on top of her library
    And Alice looked at Alice's "Hill Giant"
    And Alice can cast "For the Ancestors" in graveyard using flashback
    And Alice has no "Savannah Lions" in exile
    And Bob has "Hill Giant" on top of his library
    And Bob did not look at Alice's "Hill Giant"
    And Alice did not look at "Air Elemental"
    And Alice did not look at Bob's "Hill Giant"

  @answered @model-labelled @proves:for-the-ancestors
  Scenario: After Alice casts For the Ancestors in graveyard using flashback, Alice looked at Grizzly Bears
    Given Alice controls 4 "Forest"
    And Alice has "For the Ancestors" in graveyard
    And Alice has 2 "Hill Giant", "Scathe Zombies", "Savannah Lions", "Ancient Brontodon", "Grizzly Bears" on top of her library
    When Alice casts "For the Ancestors" in graveyard using flashback
    And the stack resolves
    And Alice answers "type" with "Army"
    And Alice answers "may" with yes
    Then Alice controls 4 tapped lands
    And Alice looked at "Grizzly Bears"

  @answered @model-labelled @proves:for-the-ancestors
  Scenario: After Alice casts For the Ancestors, Grizzly Bears was revealed
    Given Alice controls 3 "Forest"
    And Alice has "For the Ancestors" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice casts "For the Ancestors"
    And the stack resolves
    And Alice answers "type" with "Bear"
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's "Filler" in library
    When Alice answers "choose" with "Grizzly Bears"
    Then Alice has 1 "Grizzly Bears" in hand
    And "Grizzly Bears" was revealed

  @answered @model-labelled @proves:for-the-ancestors
  Scenario: After Alice casts For the Ancestors, Alice is asked choose
    Given it is Bob's end step
    And Alice controls 3 "Forest"
    And Alice has "For the Ancestors" in hand
    And Alice has "Firdoch Core" on top of her library
    When Alice casts "For the Ancestors"
    And the stack resolves
    And Alice answers "type" with "Wurm"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"

  @answered @model-labelled @proves:for-the-ancestors
  Scenario: After Alice casts For the Ancestors, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "For the Ancestors" in hand
    And Alice has "Dark Heart of the Wood" on top of her library
    When Alice casts "For the Ancestors"
    And the stack resolves
    And Alice answers "type" with "Merfolk"
    And Alice answers "may" with yes
    Then Alice has priority
