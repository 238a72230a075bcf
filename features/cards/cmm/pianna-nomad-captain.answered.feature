Feature: Pianna, Nomad Captain

  @answered @model-labelled @proves:pianna-nomad-captain
  Scenario: After Alice attacks with Pianna, Nomad Captain, Pianna, Nomad Captain is 2/2 by Alice's beginning of combat
    Given Alice controls "Pianna, Nomad Captain", "Grizzly Bears"
    When Alice attacks with "Pianna, Nomad Captain"
    And the stack resolves
    Then "Pianna, Nomad Captain" is 3/3
    And "Grizzly Bears" is 2/2
    When the game advances to Alice's beginning of combat
    Then "Pianna, Nomad Captain" is 2/2
