Feature: Crimson Fleet Commodore

  @answered @model-labelled @proves:crimson-fleet-commodore
  Scenario: After Alice casts Crimson Fleet Commodore, Crimson Fleet Commodore has trample
    Given Alice controls 4 "Mountain"
    And Alice has "Crimson Fleet Commodore" in hand
    When Alice casts "Crimson Fleet Commodore"
    And the stack resolves
    Then Alice is the monarch
    And "Crimson Fleet Commodore" has trample
