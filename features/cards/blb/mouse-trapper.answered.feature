Feature: Mouse Trapper

  @answered @model-labelled @proves:mouse-trapper
  Scenario: After Alice casts Burst of Energy targeting Mouse Trapper, Savannah Lions is tapped
    Given Alice controls "Mouse Trapper", "Plains"
    And Alice has "Burst of Energy" in hand
    And Bob controls "Pearled Unicorn", "Savannah Lions"
    Then "Mouse Trapper" has flash
    When Alice casts "Burst of Energy" targeting "Mouse Trapper"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Mouse Trapper"
    When Alice answers "target" with "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is tapped

  @answered @model-labelled @proves:mouse-trapper
  Scenario: After Bob casts Burst of Energy targeting Mouse Trapper, Hill Giant is untapped
    Given Alice controls "Mouse Trapper"
    And Bob controls "Hill Giant", "Plains"
    And Bob has "Burst of Energy" in hand
    When Bob casts "Burst of Energy" targeting "Mouse Trapper"
    And the stack resolves
    Then "Hill Giant" is untapped

  @answered @model-labelled @proves:mouse-trapper
  Scenario: After Alice casts Shock targeting Mouse Trapper, Alice cannot answer target with Plains
    Given the players are Alice, Bob and Carol
    And Alice controls "Mouse Trapper", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Plains"
    When Alice casts "Shock" targeting "Mouse Trapper"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Plains"

  @answered @model-labelled @proves:mouse-trapper
  Scenario: After Alice casts Burst of Energy targeting Mouse Trapper, Mouse Trapper triggered 1 time
    Given Alice controls "Mouse Trapper", 2 "Plains"
    And Alice has 2 "Burst of Energy" in hand
    When Alice casts "Burst of Energy" targeting "Mouse Trapper"
    And Alice casts "Burst of Energy" targeting "Mouse Trapper"
    And the stack resolves
    Then "Mouse Trapper" triggered 1 time
