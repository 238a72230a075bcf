Feature: Quick Sliver

  @answered @model-labelled @proves:quick-sliver
  Scenario: After Alice casts Bonesplitter, Alice cannot cast Grizzly Bears
    Given Alice controls "Quick Sliver", 3 "Forest"
    And Alice has "Bonesplitter", "Grizzly Bears" in hand
    Then "Quick Sliver" has flash
    When Alice casts "Bonesplitter"
    Then Alice cannot cast "Grizzly Bears"

  @answered @model-labelled @proves:quick-sliver
  Scenario: Alice can cast Metallic Sliver
    Given it is Alice's end step
    And Alice controls "Quick Sliver", "Forest"
    And Alice has "Metallic Sliver" in hand
    Then Alice can cast "Metallic Sliver"
