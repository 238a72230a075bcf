Feature: Zombify

  @answered @model-labelled @proves:zombify
  Scenario: After Alice casts Zombify targeting Pearled Unicorn in graveyard, Alice controls 1 Pearled Unicorn
    Given Alice controls 4 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Pearled Unicorn" in graveyard
    And Bob has "Memnite" in graveyard
    Then Alice can cast "Zombify" targeting "Pearled Unicorn" in graveyard
    And Alice cannot cast "Zombify" targeting "Memnite" in graveyard
    When Alice casts "Zombify" targeting "Pearled Unicorn" in graveyard
    And the stack resolves
    Then Alice controls 1 "Pearled Unicorn"

  @answered @model-labelled @proves:zombify
  Scenario: Alice cannot cast Zombify
    Given Alice controls 4 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Shock" in graveyard
    Then Alice cannot cast "Zombify"
