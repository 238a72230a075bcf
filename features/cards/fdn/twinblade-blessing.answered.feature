Feature: Twinblade Blessing

  @answered @model-labelled @proves:twinblade-blessing
  Scenario: After Alice casts Twinblade Blessing targeting Ancient Brontodon, Ancient Brontodon has double strike
    Given Alice controls 3 "Plains"
    And Alice has "Twinblade Blessing" in hand
    And Bob controls "Ancient Brontodon"
    Then Alice cannot cast "Twinblade Blessing" targeting "Plains"
    And Alice can cast "Twinblade Blessing" targeting "Ancient Brontodon"
    When Alice casts "Twinblade Blessing" targeting "Ancient Brontodon"
    And the stack resolves
    Then "Twinblade Blessing" has flash
    And "Ancient Brontodon" has double strike
