Feature: Burrowguard Mentor

  @answered @model-labelled @proves:burrowguard-mentor
  Scenario: After Alice casts Burrowguard Mentor, Alice controls 1 Burrowguard Mentor
    Given Alice controls "Plains", "Forest", "Savannah Lions"
    And Alice has "Burrowguard Mentor" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Burrowguard Mentor"
    And the stack resolves
    Then "Burrowguard Mentor" is 2/2
    And "Burrowguard Mentor" has trample
    And Alice controls 1 "Burrowguard Mentor"
