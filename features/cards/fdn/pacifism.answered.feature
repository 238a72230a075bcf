Feature: Pacifism

  @answered @model-labelled @proves:pacifism
  Scenario: After Alice casts Pacifism targeting Hill Giant, Alice cannot attack with Hill Giant
    Given Alice controls "Hill Giant", 2 "Plains", "Savannah Lions", "Scathe Zombies"
    And Alice has "Pacifism" in hand
    Then Alice cannot cast "Pacifism" targeting "Plains"
    And Alice can cast "Pacifism" targeting "Hill Giant"
    When Alice casts "Pacifism" targeting "Hill Giant"
    And the stack resolves
    Then Alice cannot attack with "Hill Giant"

  @answered @model-labelled @proves:pacifism
  Scenario: After Bob attacks with Grizzly Bears, Alice cannot block Grizzly Bears with Craw Wurm
    Given it is Bob's precombat main phase
    And Alice controls "Craw Wurm", "Pacifism"
    And Bob controls "Grizzly Bears"
    And "Pacifism" is attached to "Craw Wurm"
    When Bob attacks with "Grizzly Bears"
    Then Alice cannot block "Grizzly Bears" with "Craw Wurm"
