Feature: Curious Forager

  @answered @model-labelled @proves:curious-forager
  Scenario: After Alice casts Curious Forager, Alice has 1 Memnite in hand
    Given Alice controls 3 "Forest"
    And Alice has "Curious Forager" in hand
    And Alice has 3 "Grizzly Bears", "Memnite", "Shock", "Hill Giant" in graveyard
    And Bob controls "Ice Cream Kitty"
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Curious Forager"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice answers "cost" with "Grizzly Bears" in graveyard, "Grizzly Bears" in graveyard, "Grizzly Bears" in graveyard
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Shock" in graveyard
    And Alice cannot answer "target" with "Merfolk of the Pearl Trident" in graveyard
    When Alice answers "target" with "Memnite" in graveyard
    Then Alice has 1 "Memnite" in hand

  @answered @model-labelled @proves:curious-forager
  Scenario: After Alice casts Curious Forager, Alice has 1 Ice Cream Kitty in hand
    Given Alice controls 3 "Forest", "Ice Cream Kitty"
    And Alice has "Curious Forager" in hand
    When Alice casts "Curious Forager"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 1 "Ice Cream Kitty" in hand
