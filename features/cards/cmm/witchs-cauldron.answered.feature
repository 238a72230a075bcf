Feature: Witch's Cauldron

  @answered @model-labelled @proves:witchs-cauldron
  Scenario: After Alice activates Witch's Cauldron, Bob has 0 cards in hand
    Given Alice controls "Witch's Cauldron", 2 "Swamp", "Hill Giant", "Craw Wurm"
    Then Alice can activate "Witch's Cauldron"
    When Alice activates "Witch's Cauldron"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Witch's Cauldron"
    When Alice answers "sacrifice" with "Craw Wurm"
    And the top of the stack resolves
    Then Alice has 21 life
    And Alice has 1 cards in hand
    And Alice controls 2 tapped lands
    And "Witch's Cauldron" is tapped
    And Bob has 20 life
    And Bob has 0 cards in hand
