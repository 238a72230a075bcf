Feature: Offer Immortality

  @answered @model-labelled @proves:offer-immortality
  Scenario: After Alice casts Offer Immortality targeting Savannah Lions, Savannah Lions does not have deathtouch by Bob's precombat main phase
    Given Alice controls 2 "Swamp"
    And Alice has "Offer Immortality" in hand
    And Bob controls "Savannah Lions"
    Then Alice cannot cast "Offer Immortality" targeting "Swamp"
    When Alice casts "Offer Immortality" targeting "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" has deathtouch
    And "Savannah Lions" has indestructible
    When the game advances to Bob's precombat main phase
    Then "Savannah Lions" does not have deathtouch
