Feature: Sungrass Prairie

  @answered @model-labelled @proves:sungrass-prairie
  Scenario: After Alice taps Sungrass Prairie for {W}{G}, Alice has {W}{G} in her mana pool
    Given Alice controls "Sungrass Prairie", "Forest"
    Then Alice can tap "Sungrass Prairie" for {W}{G}
    When Alice taps "Sungrass Prairie" for {W}{G}
    Then Bob has no mana in his mana pool
    And Alice controls 2 tapped lands
    And Alice has {W}{G} in her mana pool
