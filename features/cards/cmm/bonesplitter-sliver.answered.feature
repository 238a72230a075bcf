Feature: Bonesplitter Sliver

  @answered @model-labelled @proves:bonesplitter-sliver
  Scenario: After Alice casts Bonesplitter Sliver, Nyxborn Courser is 2/4
    Given Alice controls 4 "Mountain", "Nyxborn Courser"
    And Alice has "Bonesplitter Sliver" in hand
    When Alice casts "Bonesplitter Sliver"
    And the stack resolves
    Then "Bonesplitter Sliver" is 4/2
    And "Nyxborn Courser" is 2/4
