Feature: Leonin Skyhunter

  @answered @model-labelled @proves:leonin-skyhunter
  Scenario: Leonin Skyhunter has flying
    Given Alice controls "Leonin Skyhunter"
    Then "Leonin Skyhunter" has flying
