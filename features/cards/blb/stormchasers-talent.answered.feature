Feature: Stormchaser's Talent

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Stormchaser's Talent and Alice uses class level of Stormchaser's Talent, Alice controls 4 tapped lands
    Given Alice controls 10 "Island"
    And Alice has "Stormchaser's Talent" in hand
    And Alice has "Shock" in graveyard
    When Alice casts "Stormchaser's Talent"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Otter Token"
    And Alice's "Otter Token" is 1/1
    And Alice can use class level of "Stormchaser's Talent"
    And Alice's "Otter Token" is blue
    And Alice's "Otter Token" is red
    And Bob controls no "Otter Token"
    And Alice's "Otter Token" has prowess
    When Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then Alice has 1 "Shock" in hand
    And Alice can use class level of "Stormchaser's Talent"
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice uses class level of Stormchaser's Talent, Alice cannot use class level of Stormchaser's Talent because of cost
    Given Alice controls "Stormchaser's Talent", 9 "Island"
    When Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Stormchaser's Talent" because of cost

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice uses class level of Stormchaser's Talent, Stormchaser's Talent triggered 1 time
    Given Alice controls "Stormchaser's Talent", 4 "Swamp", 6 "Island"
    When Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    And Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then "Stormchaser's Talent" triggered 1 time

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: Alice can use class level of Stormchaser's Talent
    Given Alice controls "Stormchaser's Talent", 6 "Island"
    And "Stormchaser's Talent" is level 2
    Then Alice can use class level of "Stormchaser's Talent"

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Divination, Stormchaser's Talent triggered 0 times
    Given Alice controls "Stormchaser's Talent", 3 "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    Then "Stormchaser's Talent" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Shock targeting Bob, Alice's Otter Token has prowess
    Given Alice controls "Stormchaser's Talent", "Mountain"
    And Alice has "Shock" in hand
    And "Stormchaser's Talent" is level 3
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice controls 1 "Otter Token"
    And Alice's "Otter Token" is 1/1
    And Alice's "Otter Token" is blue
    And Alice's "Otter Token" is red
    And Bob controls no "Otter Token"
    And Alice's "Otter Token" has prowess

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Fountain of Youth, Alice controls no Otter Token
    Given Alice controls "Stormchaser's Talent"
    And Alice has "Fountain of Youth" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    And "Stormchaser's Talent" is level 3
    When Bob casts "Angel's Mercy"
    And the game advances to Alice's precombat main phase
    And Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice controls no "Otter Token"

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Stormchaser's Talent and Alice uses class level of Stormchaser's Talent, Alice cannot answer target with Divination in graveyard
    Given Alice controls 5 "Island"
    And Alice has "Stormchaser's Talent" in hand
    And Alice has "Lava Spike", "Bump in the Night" in graveyard
    And Bob has "Divination", "Shock" in graveyard
    When Alice casts "Stormchaser's Talent"
    And the stack resolves
    And Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Shock" in graveyard
    And Alice cannot answer "target" with "Divination" in graveyard

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Stormchaser's Talent and Alice casts Sacred Nectar, Alice controls no Otter Token
    Given Alice controls 5 "Island", 2 "Plains", 3 "Swamp"
    And Alice has "Stormchaser's Talent", "Sacred Nectar", "Murder" in hand
    When Alice casts "Stormchaser's Talent"
    And the stack resolves
    And Alice casts "Murder" targeting Alice's "Otter Token"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    And Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice controls no "Otter Token"

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice uses class level of Stormchaser's Talent and Alice casts Lava Spike, Alice controls 1 Otter Token
    Given Alice controls "Stormchaser's Talent", "Mountain", 5 "Island"
    And Alice has "Lava Spike" in hand
    And "Stormchaser's Talent" is level 2
    When Alice uses class level of "Stormchaser's Talent"
    And the game advances to Alice's precombat main phase
    And Alice casts "Lava Spike" targeting Bob
    And the stack resolves
    Then Alice controls 1 "Otter Token"

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice uses class level of Stormchaser's Talent, Alice has 1 Memnite in graveyard
    Given Alice controls "Stormchaser's Talent", 3 "Swamp", "Island"
    And Alice has "Memnite" in graveyard
    When Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then Alice has 1 "Memnite" in graveyard
