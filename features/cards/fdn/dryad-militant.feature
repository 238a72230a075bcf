Feature: Dryad Militant

  @proves:dryad-militant
  Scenario Outline: A copy of a spell is no card, and is not exiled
    Given the card:
      """
      CARD Test Exilewatch
      COST 1
      TYPE Enchantment
      TRIGGERED moves(instant | sorcery, to: exile)
        lose-life opponent, 1
      END
      """
    And Alice controls "Dryad Militant", "Test Exilewatch", 4 "Plains", 2 "Island"
    And Alice has "<spell>", "Twincast" in hand
    When Alice casts "<spell>"
    And Alice casts "Twincast" targeting "<spell>"
    And the stack resolves
    Then "Test Exilewatch" triggered 2 times

    Examples:
      | spell         |
      | Angel's Mercy |
      | Sacred Nectar |
