Feature: Azusa, Lost but Seeking

  @answered @model-labelled @proves:azusa-lost-but-seeking
  Scenario: After Alice plays Swamp, Alice cannot play Mountain
    Given Alice controls "Azusa, Lost but Seeking"
    And Alice has "Plains", "Island", "Swamp", "Mountain" in hand
    When Alice plays "Plains"
    Then Alice can play "Island"
    When Alice plays "Island"
    Then Alice can play "Swamp"
    When Alice plays "Swamp"
    Then Alice cannot play "Mountain"

  @answered @model-labelled @proves:azusa-lost-but-seeking
  Scenario: After Bob plays Plains, Bob cannot play Island
    Given it is Bob's precombat main phase
    And Alice controls "Azusa, Lost but Seeking"
    And Bob has "Plains", "Island" in hand
    When Bob plays "Plains"
    Then Bob cannot play "Island"
