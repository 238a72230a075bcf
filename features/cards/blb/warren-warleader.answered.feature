Feature: Warren Warleader

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Bob attacks with Grizzly Bears, Grizzly Bears, Savannah Lions, Obsianus Golem, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Warren Warleader"
    And Bob controls 2 "Grizzly Bears", "Obsianus Golem", "Savannah Lions"
    When Bob attacks with "Grizzly Bears", "Grizzly Bears", "Savannah Lions", "Obsianus Golem"
    Then Bob has priority

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Alice attacks with Ancient Brontodon, Alice is asked mode
    Given Alice controls "Warren Warleader", "Ancient Brontodon"
    When Alice attacks with "Ancient Brontodon"
    Then Alice is asked "mode"

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Alice casts Warren Warleader using offspring, Alice controls 6 tapped lands
    Given Alice controls 6 "Plains"
    And Alice has "Warren Warleader" in hand
    Then Alice can cast "Warren Warleader" using offspring
    When Alice casts "Warren Warleader" using offspring
    And the stack resolves
    Then Alice controls 6 tapped lands
