Feature: Judging a card as a spell leaves its abilities in the hand as they were

  @cr:113.6 @cr:601.3e
  Scenario: An ability in the hand can be activated while an effect changes spells
    Given the card:
      """
      CARD Foreman
      COST 1
      TYPE Enchantment
      STATIC
        affect spell & controlled-by(you), gain(convoke)
      END
      """
    And Alice controls "Foreman", "Island", "Mountain"
    And Alice has "Magma Opus" in hand
    Then Alice can activate "Magma Opus"
