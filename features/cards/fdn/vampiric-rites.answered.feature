Feature: Vampiric Rites

  @answered @model-labelled @proves:vampiric-rites
  Scenario: After Alice activates Vampiric Rites, Bob has 0 cards in hand
    Given Alice controls "Vampiric Rites", 2 "Swamp", "Hill Giant", "Obsianus Golem"
    Then Alice can activate "Vampiric Rites"
    When Alice activates "Vampiric Rites"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Vampiric Rites"
    When Alice answers "sacrifice" with "Hill Giant"
    Then Alice cannot activate "Vampiric Rites" because of cost
    When the stack resolves
    Then Alice has 21 life
    And Alice has 1 cards in hand
    And Bob has 20 life
    And Bob has 0 cards in hand
