Feature: Elvish Mystic

  @answered @model-labelled @proves:elvish-mystic
  Scenario: After Alice taps Elvish Mystic for {G}, Alice has {G} in her mana pool
    Given Alice controls "Elvish Mystic"
    Then Alice can tap "Elvish Mystic" for {G}
    When Alice taps "Elvish Mystic" for {G}
    Then Bob has no mana in his mana pool
    And "Elvish Mystic" is tapped
    And Alice has {G} in her mana pool
