Feature: Rakka Mar

  @answered @model-labelled @proves:rakka-mar
  Scenario: After Alice activates Rakka Mar, Alice controls 1 tapped land
    Given Alice controls "Rakka Mar", "Mountain"
    Then Alice can activate "Rakka Mar"
    And "Rakka Mar" has haste
    When Alice activates "Rakka Mar"
    And the stack resolves
    Then Alice controls 1 "Elemental Token"
    And Alice's "Elemental Token" is 3/1
    And Alice's "Elemental Token" is red
    And "Rakka Mar" is tapped
    And Bob controls no "Elemental Token"
    And Alice's "Elemental Token" has haste
    And Alice controls 1 tapped land
