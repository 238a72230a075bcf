Feature: Cinder Glade

  @answered @model-labelled @proves:cinder-glade
  Scenario: After Alice plays Cinder Glade, Cinder Glade is a Forest
    Given Alice controls "Plains"
    And Alice has "Cinder Glade" in hand
    And Bob controls 2 "Island"
    When Alice plays "Cinder Glade"
    Then "Cinder Glade" is tapped
    And "Cinder Glade" is a Mountain
    And "Cinder Glade" is a Forest

  @answered @model-labelled @proves:cinder-glade
  Scenario: After Alice plays Cinder Glade, Cinder Glade is untapped
    Given Alice controls "Island", "Mountain"
    And Alice has "Cinder Glade" in hand
    When Alice plays "Cinder Glade"
    Then "Cinder Glade" is untapped

  @answered @model-labelled @proves:cinder-glade
  Scenario: After Alice plays Cinder Glade, Cinder Glade is tapped
    Given Alice controls "Tundra", "Taiga"
    And Alice has "Cinder Glade" in hand
    When Alice plays "Cinder Glade"
    Then "Cinder Glade" is tapped
