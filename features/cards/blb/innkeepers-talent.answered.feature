Feature: Innkeeper's Talent

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: Innkeeper's Talent does not have ward
    Given Alice controls "Innkeeper's Talent"
    And "Innkeeper's Talent" has 3 +1/+1 counters
    Then "Innkeeper's Talent" does not have ward

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: Innkeeper's Talent triggered 1 time by Bob's beginning of combat
    Given Alice controls "Innkeeper's Talent"
    When the game advances to Bob's beginning of combat
    Then "Innkeeper's Talent" has no +1/+1 counters
    And "Innkeeper's Talent" triggered 1 time

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: Alice can use class level of Innkeeper's Talent
    Given Alice controls "Innkeeper's Talent", "Forest"
    Then Alice can use class level of "Innkeeper's Talent"

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: After Alice uses class level of Innkeeper's Talent, Alice cannot use class level of Innkeeper's Talent because of cost
    Given Alice controls "Innkeeper's Talent", "Forest"
    When Alice uses class level of "Innkeeper's Talent"
    And the stack resolves
    Then "Innkeeper's Talent" does not have ward
    And Alice cannot use class level of "Innkeeper's Talent" because of cost

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: Innkeeper's Talent triggered 1 time by Alice's beginning of combat
    Given Alice controls "Innkeeper's Talent"
    When the game advances to Alice's beginning of combat
    Then "Innkeeper's Talent" triggered 1 time

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: After Alice uses class level of Innkeeper's Talent, Alice cannot use class level of Innkeeper's Talent because of cost (2)
    Given Alice controls "Innkeeper's Talent", 4 "Forest"
    When Alice uses class level of "Innkeeper's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Innkeeper's Talent" because of cost

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: After Alice uses class level of Innkeeper's Talent, Grizzly Bears has ward
    Given Alice controls "Innkeeper's Talent", "Grizzly Bears", "Forest"
    And "Grizzly Bears" has 3 charge counters
    When Alice uses class level of "Innkeeper's Talent"
    And the stack resolves
    Then "Grizzly Bears" has ward
