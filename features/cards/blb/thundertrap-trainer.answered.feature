Feature: Thundertrap Trainer

  @answered @model-labelled @proves:thundertrap-trainer
  Scenario: After Alice casts Thundertrap Trainer using offspring, Alice did not look at Grizzly Bears
    Given Alice controls 6 "Island"
    And Alice has "Thundertrap Trainer" in hand
    And Alice has "Ancient Brontodon", "Greed", "Dark Heart of the Wood", 2 "Circle of Protection: Red" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    Then Alice can cast "Thundertrap Trainer" using offspring
    When Alice casts "Thundertrap Trainer" using offspring
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Thundertrap Trainer", "Thundertrap Trainer"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Circle of Protection: Red" in library
    And Alice cannot answer "choose" with Bob's "Filler" in library
    And Alice cannot answer "choose" with "Ancient Brontodon" in library
    When Alice answers "choose" with "Dark Heart of the Wood"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    When Alice answers "choose" with "Circle of Protection: Red"
    Then Alice has "Filler" on top of her library
    And Alice looked at "Ancient Brontodon"
    And Alice has no "Circle of Protection: Red" in exile
    And Alice controls 6 tapped lands
    And "Dark Heart of the Wood" was revealed
    And Bob did not look at "Ancient Brontodon"
    And Alice did not look at "Grizzly Bears"

  @answered @model-labelled @proves:thundertrap-trainer
  Scenario: After Alice casts Thundertrap Trainer, Alice did not look at Sky Skiff
    Given Alice controls 2 "Island"
    And Alice has "Thundertrap Trainer" in hand
    And Alice has 3 "Hill Giant", "Craw Wurm", "Sky Skiff" on top of her library
    When Alice casts "Thundertrap Trainer"
    And the stack resolves
    Then Alice has "Sky Skiff" on top of her library
    And Alice looked at "Craw Wurm"
    And Alice did not look at "Sky Skiff"

  @answered @model-labelled @proves:thundertrap-trainer
  Scenario: After Alice casts Thundertrap Trainer, Alice cannot answer choose with Tundra in library
    Given Alice controls 2 "Island"
    And Alice has "Thundertrap Trainer" in hand
    And Alice has "Tundra", "Greed" on top of her library
    When Alice casts "Thundertrap Trainer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Tundra" in library
