Feature: Karador, Ghost Chieftain

  @proves:karador-ghost-chieftain
  Scenario: A land creature can't be played from the graveyard
    Given Alice controls "Karador, Ghost Chieftain"
    And Alice has "Dryad Arbor" in graveyard
    Then Alice cannot play "Dryad Arbor" in graveyard
