Feature: Opal Palace

  @proves:opal-palace
  Scenario: The third casting brings three counters
    Given it is a Commander game
    And Alice controls "Opal Palace", 5 "Forest"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Alice has cast "Isamaru, Hound of Konda" from the command zone 2 times
    When Alice taps "Opal Palace" for {W}
    And Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Isamaru, Hound of Konda" has 3 +1/+1 counters

  @proves:opal-palace
  Scenario: Another player's commander gets none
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
    And Alice controls "Opal Palace", "Forest", "Test Spyglass"
    And Alice has "Jasmine Boreal" in the command zone
    And Bob has "Isamaru, Hound of Konda" in hand
    And "Isamaru, Hound of Konda" in hand is Bob's commander
    And Bob has cast "Isamaru, Hound of Konda" from the command zone 1 time
    When Alice taps "Opal Palace" for {W}
    And Alice casts Bob's "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Isamaru, Hound of Konda" has no counters

  @proves:opal-palace
  Scenario: A commander that was countered returns from the graveyard with none
    Given it is a Commander game
    And Alice controls "Opal Palace", 5 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice taps "Opal Palace" for {W}
    And Alice casts "Isamaru, Hound of Konda"
    And Bob casts "Counterspell" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice answers "may" with no
    And Alice casts "Zombify" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Isamaru, Hound of Konda" has no counters
