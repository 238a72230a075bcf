Feature: Disrupt Decorum

  @proves:disrupt-decorum
  Scenario: A land isn't goaded
    Given Alice controls 4 "Mountain"
    And Alice has "Disrupt Decorum" in hand
    And Bob controls "Forest", "Grizzly Bears"
    When Alice casts "Disrupt Decorum"
    And the stack resolves
    Then "Grizzly Bears" is goaded by Alice
    And "Forest" is not goaded by Alice
