Feature: Scavenger's Talent

  @answered @model-labelled @proves:scavengers-talent
  Scenario: Scavenger's Talent triggered 0 times by Alice's precombat main phase
    Given Alice controls "Scavenger's Talent"
    When the game advances to Alice's precombat main phase
    Then "Scavenger's Talent" triggered 0 times

  @answered @model-labelled @proves:scavengers-talent
  Scenario: Alice can use class level of Scavenger's Talent
    Given Alice controls "Scavenger's Talent", 2 "Swamp"
    Then Alice can use class level of "Scavenger's Talent"

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice uses class level of Scavenger's Talent, Alice cannot use class level of Scavenger's Talent because of cost
    Given Alice controls "Scavenger's Talent", 4 "Swamp"
    When Alice uses class level of "Scavenger's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Scavenger's Talent" because of cost

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice activates Claws of Gix, Scavenger's Talent triggered 1 time
    Given Alice controls "Scavenger's Talent", "Swamp", "Savannah Lions", "Claws of Gix"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Savannah Lions"
    Then Alice has priority
    And "Scavenger's Talent" triggered 1 time

  @answered @model-labelled @proves:scavengers-talent
  Scenario: After Alice uses class level of Scavenger's Talent, Alice can use class level of Scavenger's Talent
    Given Alice controls "Scavenger's Talent", 5 "Swamp"
    When Alice uses class level of "Scavenger's Talent"
    And the stack resolves
    Then Alice can use class level of "Scavenger's Talent"
