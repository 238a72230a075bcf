Feature: Cast Out

  @answered @model-labelled @proves:cast-out
  Scenario: Cast Out has cycling
    Given Alice controls "Cast Out"
    Then "Cast Out" has flash
    And "Cast Out" has cycling

  @answered @model-labelled @proves:cast-out
  Scenario: After Alice casts Cast Out, Bob has 1 Grizzly Bears in exile
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains", "Merfolk of the Pearl Trident"
    And Alice has "Cast Out" in hand
    And Bob controls "Holy Strength", "Grizzly Bears"
    And Carol controls "Island"
    And "Holy Strength" is attached to "Merfolk of the Pearl Trident"
    Then Alice can use cycling of "Cast Out" in hand
    When Alice casts "Cast Out"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Merfolk of the Pearl Trident"
    And Alice cannot answer "target" with "Island"
    When Alice answers "target" with "Grizzly Bears"
    Then Bob has 1 "Grizzly Bears" in exile

  @answered @model-labelled @proves:cast-out
  Scenario: After Alice casts Cast Out and Alice uses cycling of Cast Out in hand, Alice controls 5 tapped lands
    Given Alice controls 5 "Plains"
    And Alice has "Cast Out" in hand
    And Bob controls "Grizzly Bears", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Cast Out"
    And the stack resolves
    And Bob casts "Boomerang" targeting "Cast Out"
    And the stack resolves
    Then Bob controls 1 "Grizzly Bears"
    And Alice can use cycling of "Cast Out" in hand
    When Alice uses cycling of "Cast Out" in hand
    And the stack resolves
    Then Alice controls 5 tapped lands
