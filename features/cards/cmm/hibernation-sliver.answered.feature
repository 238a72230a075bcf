Feature: Hibernation Sliver

  @answered @model-labelled @proves:hibernation-sliver
  Scenario: After Alice activates Hibernation Sliver, Alice has 1 Hibernation Sliver in hand
    Given Alice controls "Hibernation Sliver"
    And Bob controls "Bonesplitter"
    Then Alice can activate "Hibernation Sliver"
    When Alice activates "Hibernation Sliver"
    Then Alice has 18 life
    And Bob cannot activate ability 2 of "Bonesplitter"
    When the stack resolves
    Then Alice has 1 "Hibernation Sliver" in hand
