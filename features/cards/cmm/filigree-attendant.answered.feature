Feature: Filigree Attendant

  @answered @model-labelled @proves:filigree-attendant
  Scenario: Filigree Attendant has flying
    Given Alice controls "Filigree Attendant", "Ancient Brontodon", "Bonesplitter"
    And Bob controls "Fountain of Youth"
    Then "Filigree Attendant" is 2/3
    And "Filigree Attendant" has flying
