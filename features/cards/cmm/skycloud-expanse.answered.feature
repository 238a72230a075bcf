Feature: Skycloud Expanse

  @answered @model-labelled @proves:skycloud-expanse
  Scenario: After Alice taps Skycloud Expanse for {W}{U}, Alice has {W}{U} in her mana pool
    Given Alice controls "Skycloud Expanse", "Forest"
    Then Alice can tap "Skycloud Expanse" for {W}{U}
    When Alice taps "Skycloud Expanse" for {W}{U}
    Then Bob has no mana in his mana pool
    And Alice controls 2 tapped lands
    And Alice has {W}{U} in her mana pool
