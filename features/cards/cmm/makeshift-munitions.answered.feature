Feature: Makeshift Munitions

  @answered @model-labelled @proves:makeshift-munitions
  Scenario: After Alice casts Makeshift Munitions and Alice activates Makeshift Munitions, Bob controls 1 Pearled Unicorn
    Given Alice controls 3 "Mountain", "Fountain of Youth", "Hill Giant"
    And Alice has "Makeshift Munitions" in hand
    And Bob controls "Pearled Unicorn"
    When Alice casts "Makeshift Munitions"
    And the stack resolves
    Then Alice can activate "Makeshift Munitions" targeting "Pearled Unicorn"
    And Alice can activate "Makeshift Munitions" targeting Alice
    When Alice activates "Makeshift Munitions" targeting "Pearled Unicorn"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Mountain"
    When Alice answers "sacrifice" with "Hill Giant"
    Then Alice cannot activate "Makeshift Munitions" because of cost
    When the stack resolves
    Then "Pearled Unicorn" has 1 damage
    And Bob controls 1 "Pearled Unicorn"
