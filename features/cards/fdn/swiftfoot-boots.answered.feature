Feature: Swiftfoot Boots

  @answered @model-labelled @proves:swiftfoot-boots
  Scenario: Alice cannot use equip of Swiftfoot Boots because of cost
    Given Alice controls "Swiftfoot Boots", "Grizzly Bears"
    Then "Swiftfoot Boots" has equip
    And Alice cannot use equip of "Swiftfoot Boots" because of cost

  @answered @model-labelled @proves:swiftfoot-boots
  Scenario: Hill Giant has hexproof
    Given Alice controls "Hill Giant", "Swiftfoot Boots"
    And "Swiftfoot Boots" is attached to "Hill Giant"
    Then "Hill Giant" has haste
    And "Hill Giant" has hexproof

  @answered @model-labelled @proves:swiftfoot-boots
  Scenario: Alice can use equip of Swiftfoot Boots
    Given Alice controls "Merfolk of the Pearl Trident", "Swiftfoot Boots", "Forest"
    Then Alice can use equip of "Swiftfoot Boots"
