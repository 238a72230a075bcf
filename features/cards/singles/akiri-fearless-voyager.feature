Feature: Akiri, Fearless Voyager

  @proves:akiri-fearless-voyager
  Scenario: Each player who is attacked by an equipped creature is worth a card
    Given the players are Alice, Bob and Carol
    And Alice controls "Akiri, Fearless Voyager", "Grizzly Bears", "Bonesplitter", "Echo Circlet"
    And "Bonesplitter" is attached to "Grizzly Bears"
    And "Echo Circlet" is attached to "Akiri, Fearless Voyager"
    When Alice attacks Bob with "Grizzly Bears"
    And Alice attacks Carol with "Akiri, Fearless Voyager"
    And combat ends
    Then Alice has 2 cards in hand
