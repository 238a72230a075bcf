Feature: Giant Cindermaw

  @answered @model-labelled @proves:giant-cindermaw
  Scenario: After Bob casts Angel's Mercy, Bob has 17 life
    Given Alice controls "Giant Cindermaw", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    Then "Giant Cindermaw" has trample
    When Alice casts "Lightning Helix" targeting Bob
    And Bob casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 17 life
