Feature: Hallowed Fountain

  @answered @model-labelled @proves:hallowed-fountain
  Scenario: After Alice plays Hallowed Fountain, Hallowed Fountain is an Island
    Given Alice has "Hallowed Fountain" in hand
    When Alice plays "Hallowed Fountain"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Hallowed Fountain" is a Plains
    And "Hallowed Fountain" is an Island

  @answered @model-labelled @proves:hallowed-fountain
  Scenario: After Alice plays Hallowed Fountain, Hallowed Fountain is tapped
    Given Alice has "Hallowed Fountain" in hand
    When Alice plays "Hallowed Fountain"
    And Alice answers "may" with no
    Then "Hallowed Fountain" is tapped

  @answered @model-labelled @proves:hallowed-fountain
  Scenario: After Alice plays Hallowed Fountain, Alice has priority
    Given Alice has "Hallowed Fountain" in hand
    When Alice plays "Hallowed Fountain"
    And Alice answers "may" with no
    Then Alice has priority
