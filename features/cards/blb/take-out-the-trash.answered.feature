Feature: Take Out the Trash

  @answered @model-labelled @proves:take-out-the-trash
  Scenario: After Alice casts Take Out the Trash targeting Craw Wurm, Bob has 0 cards in hand
    Given Alice controls "Mountain", "Firdoch Core"
    And Alice has "Take Out the Trash", "Hill Giant" in hand
    And Bob controls "Craw Wurm"
    Then Alice cannot cast "Take Out the Trash" targeting "Mountain"
    And Alice can cast "Take Out the Trash"
    When Alice casts "Take Out the Trash" targeting "Craw Wurm"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand
    And "Craw Wurm" has 3 damage
    And Bob controls 1 "Craw Wurm"
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:take-out-the-trash
  Scenario: Alice can cast Take Out the Trash
    Given Alice controls 2 "Mountain", "Jace Beleren"
    And Alice has "Take Out the Trash" in hand
    Then Alice can cast "Take Out the Trash"

  @answered @model-labelled @proves:take-out-the-trash
  Scenario: After Alice casts Take Out the Trash targeting Craw Wurm, Alice has 0 cards in hand
    Given Alice controls "Mountain", "Firdoch Core"
    And Alice has "Take Out the Trash" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Take Out the Trash" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:take-out-the-trash
  Scenario: After Alice casts Take Out the Trash targeting Brazen Collector, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls 2 "Mountain", "Brazen Collector"
    And Alice has "Take Out the Trash", "Pearled Unicorn" in hand
    And Bob has "Ancient Brontodon" in hand
    When Alice casts "Take Out the Trash" targeting "Brazen Collector"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:take-out-the-trash
  Scenario: After Alice casts Take Out the Trash targeting Alice's Pearled Unicorn, Alice has priority
    Given Alice controls 2 "Mountain", "Pearled Unicorn"
    And Alice has "Take Out the Trash", "Pearled Unicorn" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Take Out the Trash" targeting Alice's "Pearled Unicorn"
    And the stack resolves
    Then Alice has priority
