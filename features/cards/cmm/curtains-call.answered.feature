Feature: Curtains' Call

  @answered @model-labelled @proves:curtains-call
  Scenario: After Alice casts Curtains' Call targeting Grizzly Bears, Memnite, Alice has 1 Grizzly Bears in graveyard
    Given Alice controls 5 "Swamp", "Grizzly Bears"
    And Alice has "Curtains' Call", "Memnite" in hand
    Then Alice cannot cast "Curtains' Call"
    When Alice casts "Memnite"
    And the stack resolves
    Then Alice can cast "Curtains' Call" targeting "Grizzly Bears", "Memnite"
    When Alice casts "Curtains' Call" targeting "Grizzly Bears", "Memnite"
    And the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard
