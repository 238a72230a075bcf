Feature: Elvish Archdruid

  @answered @model-labelled @proves:elvish-archdruid
  Scenario: After Alice taps Elvish Archdruid for {G}{G}, Alice has {G}{G} in her mana pool
    Given Alice controls "Elvish Archdruid", "Armored Wolf-Rider"
    And Bob controls "Armored Wolf-Rider"
    Then Alice's "Armored Wolf-Rider" is 5/7
    And Alice can tap "Elvish Archdruid" for {G}{G}
    And "Elvish Archdruid" is 2/2
    And Bob's "Armored Wolf-Rider" is 4/6
    When Alice taps "Elvish Archdruid" for {G}{G}
    Then Bob has no mana in his mana pool
    And "Elvish Archdruid" is tapped
    And Alice has {G}{G} in her mana pool

  @answered @model-labelled @proves:elvish-archdruid
  Scenario: Alice can tap Elvish Archdruid for {G}
    Given Alice controls "Elvish Archdruid", "Dryad Arbor"
    Then "Dryad Arbor" is 1/1
    And Alice can tap "Elvish Archdruid" for {G}
