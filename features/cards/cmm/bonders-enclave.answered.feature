Feature: Bonders' Enclave

  @answered @model-labelled @proves:bonders-enclave
  Scenario: After Alice taps Bonders' Enclave for {C} and Alice activates ability 2 of Bonders' Enclave, Bob has 1 cards in hand
    Given Alice controls "Bonders' Enclave", 3 "Forest", "Ancient Brontodon"
    Then Alice can activate ability 2 of "Bonders' Enclave"
    And Alice can tap "Bonders' Enclave" for {C}
    When Alice taps "Bonders' Enclave" for {C}
    Then Bob has no mana in his mana pool
    And "Bonders' Enclave" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Bonders' Enclave"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 4 tapped lands
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:bonders-enclave
  Scenario: Alice can activate ability 2 of Bonders' Enclave
    Given Alice controls "Bonders' Enclave", 3 "Forest", "Air Elemental"
    Then Alice can activate ability 2 of "Bonders' Enclave"

  @answered @model-labelled @proves:bonders-enclave
  Scenario: Alice cannot activate ability 2 of Bonders' Enclave
    Given Alice controls "Bonders' Enclave", 3 "Forest", "Wall of Stone"
    And Bob controls "Alpine Grizzly"
    Then Alice cannot activate ability 2 of "Bonders' Enclave"

  @answered @model-labelled @proves:bonders-enclave
  Scenario: Alice cannot activate ability 2 of Bonders' Enclave (2)
    Given Alice controls "Bonders' Enclave", 3 "Forest", "Watchwolf"
    Then Alice cannot activate ability 2 of "Bonders' Enclave"
