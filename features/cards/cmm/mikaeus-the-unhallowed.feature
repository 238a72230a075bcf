Feature: Mikaeus, the Unhallowed

  @proves:mikaeus-the-unhallowed
  Scenario: A Human spell that deals damage is no Human
    Given the card:
      """
      CARD Test Volley
      COST 0
      TYPE Kindred Instant
      SUB Human
      SPELL
        damage this, 1, opponent
      END
      """
    And Alice controls "Mikaeus, the Unhallowed"
    And Bob has "Test Volley" in hand
    When Bob casts "Test Volley"
    And the stack resolves
    Then Alice has 19 life
    And "Mikaeus, the Unhallowed" triggered 0 times
