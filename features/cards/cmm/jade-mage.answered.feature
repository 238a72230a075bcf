Feature: Jade Mage

  @answered @model-labelled @proves:jade-mage
  Scenario: After Alice activates Jade Mage, Bob controls no Saproling Token
    Given Alice controls "Jade Mage", 3 "Forest"
    Then Alice can activate "Jade Mage"
    When Alice activates "Jade Mage"
    And the stack resolves
    Then Alice controls 1 "Saproling Token"
    And Alice's "Saproling Token" is 1/1
    And Alice's "Saproling Token" is green
    And Alice controls 3 tapped lands
    And Bob controls no "Saproling Token"
