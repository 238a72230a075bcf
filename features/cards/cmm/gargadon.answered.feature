Feature: Gargadon

  @answered @model-labelled @proves:gargadon
  Scenario: After Alice uses suspend of Gargadon in hand, Gargadon has trample by Alice's precombat main phase
    Given Alice controls 2 "Mountain"
    And Alice has "Gargadon" in hand
    Then Alice can use suspend of "Gargadon" in hand
    When Alice uses suspend of "Gargadon" in hand
    Then "Gargadon" in exile has 4 time counters
    And Alice controls 2 tapped lands
    When the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    And the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And Alice answers "may" with yes
    Then "Gargadon" has trample
