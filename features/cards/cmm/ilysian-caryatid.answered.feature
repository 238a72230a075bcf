Feature: Ilysian Caryatid

  @answered @model-labelled @proves:ilysian-caryatid
  Scenario: After Alice taps Ilysian Caryatid for {G}, Ilysian Caryatid is tapped
    Given Alice controls "Ilysian Caryatid"
    And Bob controls "Craw Wurm"
    Then Alice can tap "Ilysian Caryatid" for {W}
    When Alice taps "Ilysian Caryatid" for {G}
    Then Alice has {G} in her mana pool
    And "Ilysian Caryatid" is tapped

  @answered @model-labelled @proves:ilysian-caryatid
  Scenario: Alice can tap Ilysian Caryatid for {W}{W}
    Given Alice controls "Ilysian Caryatid", "Air Elemental"
    Then Alice can tap "Ilysian Caryatid" for {W}{W}

  @answered @model-labelled @proves:ilysian-caryatid
  Scenario: Alice can tap Ilysian Caryatid for {W}
    Given Alice controls "Ilysian Caryatid", "Watchwolf"
    Then Alice can tap "Ilysian Caryatid" for {W}

  @answered @model-labelled @proves:ilysian-caryatid
  Scenario: Alice can tap Ilysian Caryatid for {W} (2)
    Given Alice controls "Ilysian Caryatid", "Nyxborn Courser"
    Then Alice can tap "Ilysian Caryatid" for {W}

  @answered @model-labelled @proves:ilysian-caryatid
  Scenario: After Alice taps Ilysian Caryatid for {G}{G}, Alice has priority
    Given Alice controls "Ilysian Caryatid", "Craw Wurm"
    When Alice taps "Ilysian Caryatid" for {G}{G}
    Then Alice has priority
