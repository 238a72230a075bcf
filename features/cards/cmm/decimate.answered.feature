Feature: Decimate

  @answered @model-labelled @proves:decimate
  Scenario: After Alice casts Decimate targeting Fountain of Youth then Savannah Lions then Nyxborn Courser then Dryad Arbor, Alice has 1 Nyxborn Courser in graveyard
    Given Alice controls 3 "Mountain", "Forest", "Savannah Lions", "Nyxborn Courser"
    And Alice has "Decimate" in hand
    And Bob controls "Dryad Arbor", "Fountain of Youth"
    Then Alice cannot cast "Decimate" targeting "Mountain"
    And Alice cannot cast "Decimate" targeting "Fountain of Youth" then "Mountain"
    And Alice cannot cast "Decimate" targeting "Fountain of Youth" then "Savannah Lions" then "Mountain"
    And Alice cannot cast "Decimate" targeting "Fountain of Youth" then "Savannah Lions" then "Nyxborn Courser" then "Savannah Lions"
    When Alice casts "Decimate" targeting "Fountain of Youth" then "Savannah Lions" then "Nyxborn Courser" then "Dryad Arbor"
    And the stack resolves
    Then Alice has 1 "Savannah Lions" in graveyard
    And Bob has 2 cards in graveyard
    And Alice has 1 "Nyxborn Courser" in graveyard
