Feature: Deadly Recluse

  @answered @model-labelled @proves:deadly-recluse
  Scenario: Deadly Recluse has deathtouch
    Given Alice controls "Deadly Recluse"
    Then "Deadly Recluse" has reach
    And "Deadly Recluse" has deathtouch
