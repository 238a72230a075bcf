Feature: Loyal Unicorn

  @proves:loyal-unicorn
  Scenario: Neither commander counts once the players have swapped them
    Given it is a Commander game
    And Alice controls "Loyal Unicorn", "Isamaru, Hound of Konda"
    And Bob controls "Jasmine Boreal"
    And "Isamaru, Hound of Konda" is owned by Bob
    And "Isamaru, Hound of Konda" is Bob's commander
    And "Jasmine Boreal" is owned by Alice
    And "Jasmine Boreal" is Alice's commander
    When the game advances to Alice's beginning of combat
    Then "Loyal Unicorn" triggered 0 times
    And the stack is empty

  @proves:loyal-unicorn
  Scenario: Combat damage to a planeswalker isn't prevented
    Given it is a Commander game
    And the card:
      """
      CARD Test Detour
      TYPE Enchantment
      STATIC
        redirect dealt-damage(opponent), planeswalker & controlled-by(you)
      END
      """
    And Alice controls "Loyal Unicorn", "Isamaru, Hound of Konda", "Jace Beleren", "Test Detour"
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice attacks with "Isamaru, Hound of Konda"
    And combat ends
    Then "Jace Beleren" has 1 loyalty

  @proves:loyal-unicorn
  Scenario: It doesn't give itself back the vigilance that it lost
    Given it is a Commander game
    And the card:
      """
      CARD Test Slumber
      TYPE Enchantment
      STATIC
        affect creature, lose(vigilance)
      END
      """
    And Alice controls "Test Slumber", "Loyal Unicorn", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Isamaru, Hound of Konda" has vigilance
    And "Loyal Unicorn" does not have vigilance
