Feature: Icon of Ancestry

  @answered @model-labelled @proves:icon-of-ancestry
  Scenario: After Alice casts Icon of Ancestry and Alice activates Icon of Ancestry, Alice did not look at Bob's Ancient Brontodon
    Given Alice controls 6 "Forest", "Grizzly Bears", "Merfolk of the Pearl Trident"
    And Alice has "Icon of Ancestry" in hand
    And Alice has "Ancient Brontodon", "Merfolk of the Pearl Trident", "Grizzly Bears", "Forest" on top of her library
    And Bob has "Ancient Brontodon" on top of his library
    When Alice casts "Icon of Ancestry"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Merfolk"
    Then Alice's "Merfolk of the Pearl Trident" is 2/2
    And Alice can activate "Icon of Ancestry"
    And Alice's "Grizzly Bears" is 2/2
    When Alice activates "Icon of Ancestry"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has "Forest" on top of her library
    And Alice looked at Alice's "Grizzly Bears"
    And Alice controls 6 tapped lands
    And Alice has 0 cards in exile
    And "Icon of Ancestry" is tapped
    And Alice controls 1 "Merfolk of the Pearl Trident"
    And Alice's "Merfolk of the Pearl Trident" was revealed
    And Bob has "Ancient Brontodon" on top of his library
    And Bob did not look at Alice's "Ancient Brontodon"
    And Alice did not look at Alice's "Forest"
    And Alice did not look at Bob's "Ancient Brontodon"

  @answered @model-labelled @proves:icon-of-ancestry
  Scenario: After Alice casts Icon of Ancestry and Alice activates Icon of Ancestry, Alice has Filler on top of her library
    Given Alice controls 6 "Forest"
    And Alice has "Icon of Ancestry" in hand
    And Alice has "Grizzly Bears" on top of her library
    And Bob controls "Giant Spider"
    When Alice casts "Icon of Ancestry"
    And the stack resolves
    And Alice answers "type" with "Spider"
    Then "Giant Spider" is 2/4
    When Alice activates "Icon of Ancestry"
    And the stack resolves
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:icon-of-ancestry
  Scenario: Alice is asked type
    Given it is Bob's precombat main phase
    And Alice controls "Icon of Ancestry"
    Then Alice is asked "type"

  @answered @model-labelled @proves:icon-of-ancestry
  Scenario: After Alice activates Icon of Ancestry, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Icon of Ancestry", 3 "Forest"
    And Alice has "Grizzly Bears" on top of her library
    When Alice answers "type" with "Bear"
    And Alice activates "Icon of Ancestry"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:icon-of-ancestry
  Scenario: After Alice activates Icon of Ancestry, Alice has priority
    Given Alice controls "Icon of Ancestry", 3 "Forest"
    And Alice has "Craw Wurm" on top of her library
    When Alice answers "type" with "Antelope"
    And Alice activates "Icon of Ancestry"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:icon-of-ancestry
  Scenario: After Alice activates Icon of Ancestry, Alice has priority (2)
    Given Alice controls "Icon of Ancestry", 3 "Forest"
    And Alice has "Firdoch Core" on top of her library
    When Alice answers "type" with "Archon"
    And Alice activates "Icon of Ancestry"
    And the stack resolves
    Then Alice has priority
