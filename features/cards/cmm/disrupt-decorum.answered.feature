Feature: Disrupt Decorum

  @answered @model-labelled @proves:disrupt-decorum
  Scenario: After Alice casts Disrupt Decorum, Grizzly Bears is goaded
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain", "Ancient Brontodon"
    And Alice has "Disrupt Decorum" in hand
    And Bob controls "Scathe Zombies"
    And Carol controls "Grizzly Bears"
    When Alice casts "Disrupt Decorum"
    And the stack resolves
    Then "Scathe Zombies" is goaded
    And "Ancient Brontodon" is not goaded
    And "Grizzly Bears" is goaded
