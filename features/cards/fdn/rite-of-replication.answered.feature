Feature: Rite of Replication

  @answered @model-labelled @proves:rite-of-replication
  Scenario: After Alice casts Rite of Replication using kicker targeting Watchwolf, Alice controls 1 Craw Wurm
    Given Alice controls 9 "Island", "Craw Wurm"
    And Alice has "Rite of Replication" in hand
    And Bob controls "Watchwolf"
    Then Alice can cast "Rite of Replication" using kicker targeting "Watchwolf"
    And Alice cannot cast "Rite of Replication" using kicker targeting "Island"
    When Alice casts "Rite of Replication" using kicker targeting "Watchwolf"
    And the stack resolves
    Then Alice controls 5 "Watchwolf"
    And Alice controls 9 tapped lands
    And Bob controls 1 "Watchwolf"
    And Alice controls 1 "Craw Wurm"

  @answered @model-labelled @proves:rite-of-replication
  Scenario: After Alice casts Rite of Replication targeting Bob's Grizzly Bears, Bob controls 1 Grizzly Bears
    Given Alice controls 4 "Island", "Grizzly Bears"
    And Alice has "Rite of Replication" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Rite of Replication" targeting Bob's "Grizzly Bears"
    And the stack resolves
    Then Alice controls 2 "Grizzly Bears"
    And Bob controls 1 "Grizzly Bears"
