Feature: Haunted Cloak

  @answered @model-labelled @proves:haunted-cloak
  Scenario: Alice cannot use equip of Haunted Cloak because of cost
    Given Alice controls "Grizzly Bears", "Haunted Cloak"
    Then "Haunted Cloak" has equip
    And Alice cannot use equip of "Haunted Cloak" because of cost

  @answered @model-labelled @proves:haunted-cloak
  Scenario: Ancient Brontodon has trample
    Given Alice controls "Ancient Brontodon", "Haunted Cloak"
    And "Haunted Cloak" is attached to "Ancient Brontodon"
    Then "Ancient Brontodon" has haste
    And "Ancient Brontodon" has vigilance
    And "Ancient Brontodon" has trample

  @answered @model-labelled @proves:haunted-cloak
  Scenario: Alice can use equip of Haunted Cloak
    Given Alice controls "Craw Wurm", "Haunted Cloak", "Forest"
    Then Alice can use equip of "Haunted Cloak"
