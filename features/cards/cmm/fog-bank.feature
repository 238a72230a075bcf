Feature: Fog Bank

  @proves:fog-bank
  Scenario: With power it still deals no combat damage
    Given Alice controls "Grizzly Bears"
    And Bob controls "Fog Bank", "Bonesplitter"
    And "Bonesplitter" is attached to "Fog Bank"
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Fog Bank"
    And combat ends
    Then Alice controls "Grizzly Bears"
