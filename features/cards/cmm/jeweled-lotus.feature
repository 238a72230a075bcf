Feature: Jeweled Lotus

  @proves:jeweled-lotus
  Scenario: The mana is not for another player's commander
    Given it is a Commander game
    And the card:
      """
      CARD Test Spyglass
      COST 0
      TYPE Artifact
      STATIC
        may-look you, in(hand, of: opponent)
      STATIC
        may-play you, in(hand, of: opponent)
      END
      """
    And Alice controls "Jeweled Lotus", "Test Spyglass"
    And Bob has "Isamaru, Hound of Konda" in hand
    And "Isamaru, Hound of Konda" in hand is Bob's commander
    When Alice taps "Jeweled Lotus" for {W}{W}{W}
    Then Alice cannot cast Bob's "Isamaru, Hound of Konda" because of cost

  @proves:jeweled-lotus
  Scenario: The mana is not for the commander's ability
    Given it is a Commander game
    And Alice controls "Jeweled Lotus", "Ashling the Pilgrim"
    And "Ashling the Pilgrim" is Alice's commander
    When Alice taps "Jeweled Lotus" for {R}{R}{R}
    Then Alice cannot activate "Ashling the Pilgrim" because of cost
