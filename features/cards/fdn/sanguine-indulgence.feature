Feature: Sanguine Indulgence

  @proves:sanguine-indulgence
  Scenario: Two life is not enough for the discount
    Given Alice controls "Mountain", "Swamp", 2 "Moonlit Wake"
    And Alice has "Shock", "Sanguine Indulgence" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 22 life
    And Alice cannot cast "Sanguine Indulgence" because of cost
