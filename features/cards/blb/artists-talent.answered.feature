Feature: Artist's Talent

  @answered @model-labelled @proves:artists-talent
  Scenario: Alice can use class level of Artist's Talent
    Given Alice controls "Artist's Talent", 2 "Mountain", "Plains"
    Then Alice can use class level of "Artist's Talent"

  @answered @model-labelled @proves:artists-talent
  Scenario: Alice cannot cast Greed because of cost
    Given Alice controls "Artist's Talent", "Mountain", 2 "Swamp"
    And Alice has "Greed" in hand
    Then Alice cannot cast "Greed" because of cost

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice uses class level of Artist's Talent, Alice cannot use class level of Artist's Talent because of cost
    Given Alice controls "Artist's Talent", 3 "Mountain"
    When Alice uses class level of "Artist's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Artist's Talent" because of cost

  @answered @model-labelled @proves:artists-talent
  Scenario: After Bob casts Shock targeting Bob, Artist's Talent triggered 0 times
    Given Alice controls "Artist's Talent"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Bob
    Then "Artist's Talent" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:artists-talent
  Scenario: After Alice uses class level of Artist's Talent, Alice cannot cast Sky Skiff because of cost
    Given Alice controls "Artist's Talent", 3 "Mountain"
    And Alice has "Sky Skiff" in hand
    When Alice uses class level of "Artist's Talent"
    And the stack resolves
    Then Alice cannot cast "Sky Skiff" because of cost
