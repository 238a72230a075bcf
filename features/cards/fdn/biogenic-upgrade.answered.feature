Feature: Biogenic Upgrade

  @answered @model-labelled @proves:biogenic-upgrade
  Scenario: After Alice casts Biogenic Upgrade targeting Enormous Baloth, Enormous Baloth is 13/13
    Given Alice controls 6 "Forest", "Enormous Baloth"
    And Alice has "Biogenic Upgrade" in hand
    Then Alice can cast "Biogenic Upgrade"
    And Alice cannot cast "Biogenic Upgrade" targeting "Forest"
    And Alice cannot cast "Biogenic Upgrade" targeting nothing
    When Alice casts "Biogenic Upgrade" targeting "Enormous Baloth"
    And the stack resolves
    Then "Enormous Baloth" is 13/13

  @answered @model-labelled @proves:biogenic-upgrade
  Scenario: After Alice casts Biogenic Upgrade targeting Hill Giant, Craw Wurm, Grizzly Bears, Hill Giant is 5/5
    Given Alice controls 6 "Forest", "Hill Giant", "Craw Wurm"
    And Alice has "Biogenic Upgrade" in hand
    And Bob controls "Grizzly Bears"
    And "Hill Giant" has 2 charge counters
    Then Alice can cast "Biogenic Upgrade" targeting "Hill Giant", "Craw Wurm", "Grizzly Bears"
    When Alice casts "Biogenic Upgrade" targeting "Hill Giant", "Craw Wurm", "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" is 5/5
