Feature: Zul Ashur, Lich Lord

  @proves:zul-ashur-lich-lord
  Scenario: A Zombie that is a land can't be played with it
    Given the card:
      """
      CARD Test Walking Bog
      TYPE Land Creature
      SUB Zombie
      PT 1/1
      END
      """
    And Alice controls "Zul Ashur, Lich Lord"
    And Alice has "Test Walking Bog" in graveyard
    When Alice activates "Zul Ashur, Lich Lord" targeting "Test Walking Bog" in graveyard
    And the stack resolves
    Then Alice cannot play "Test Walking Bog" in graveyard
