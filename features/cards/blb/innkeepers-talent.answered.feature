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

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: After Bob casts Battlegrowth targeting Scathe Zombies, Darksteel Citadel is tapped
    Given Alice controls "Innkeeper's Talent", "Scathe Zombies", "Craw Wurm"
    And Bob controls "Savannah Lions", "Darksteel Citadel", "Forest"
    And Bob has "Battlegrowth" in hand
    And "Innkeeper's Talent" is level 3
    And "Savannah Lions" has 1 +1/+1 counter
    And "Scathe Zombies" has 1 charge counter
    Then "Savannah Lions" does not have ward
    When the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Savannah Lions"
    When Alice answers "target" with "Craw Wurm"
    And Bob casts "Battlegrowth" targeting "Scathe Zombies"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then "Craw Wurm" is 8/6
    And "Scathe Zombies" is 3/3
    And "Darksteel Citadel" is tapped

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: After Alice uses class level of Innkeeper's Talent, Grizzly Bears is 3/3 by Alice's precombat main phase
    Given Alice controls "Innkeeper's Talent", "Grizzly Bears", 4 "Forest"
    When Alice uses class level of "Innkeeper's Talent"
    And the game advances to Alice's precombat main phase
    Then "Grizzly Bears" is 3/3

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: Alice can use class level of Innkeeper's Talent (2)
    Given Alice controls "Innkeeper's Talent", 4 "Forest"
    And "Innkeeper's Talent" is level 2
    Then Alice can use class level of "Innkeeper's Talent"

  @answered @model-labelled @proves:innkeepers-talent
  Scenario: Savannah Lions does not have ward by Alice's beginning of combat
    Given Alice controls "Innkeeper's Talent", "Savannah Lions"
    And "Innkeeper's Talent" is level 1
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Savannah Lions" does not have ward
