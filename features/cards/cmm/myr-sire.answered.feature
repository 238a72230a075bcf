Feature: Myr Sire

  @answered @model-labelled @proves:myr-sire
  Scenario: After Alice casts Murder targeting Myr Sire, Alice's Phyrexian Myr Token is a creature
    Given Alice controls "Myr Sire", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Myr Sire"
    And the stack resolves
    Then Alice controls 1 "Phyrexian Myr Token"
    And Alice's "Phyrexian Myr Token" is 1/1
    And Bob controls no "Phyrexian Myr Token"
    And Alice's "Phyrexian Myr Token" is an artifact
    And Alice's "Phyrexian Myr Token" is a creature
