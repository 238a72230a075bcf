Feature: Kaldra Compleat

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: Alice cannot use equip of Kaldra Compleat because of cost
    Given Alice controls "Grizzly Bears", "Kaldra Compleat"
    Then "Kaldra Compleat" has living weapon
    And "Kaldra Compleat" has indestructible
    And "Kaldra Compleat" has equip
    And Alice cannot use equip of "Kaldra Compleat" because of cost

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: Alice cannot use equip of Kaldra Compleat because of cost (2)
    Given Alice controls "Grizzly Bears", "Kaldra Compleat", 6 "Forest"
    Then Alice cannot use equip of "Kaldra Compleat" because of cost

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: Ancient Brontodon has haste
    Given Alice controls "Ancient Brontodon", "Kaldra Compleat"
    And "Kaldra Compleat" is attached to "Ancient Brontodon"
    Then "Ancient Brontodon" is 14/14
    And "Ancient Brontodon" has first strike
    And "Ancient Brontodon" has trample
    And "Ancient Brontodon" has indestructible
    And "Ancient Brontodon" has haste

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: After Bob blocks Gray Ogre with Ancient Brontodon, Bob has 1 Ancient Brontodon in exile
    Given Alice controls "Gray Ogre", "Kaldra Compleat"
    And Bob controls "Ancient Brontodon"
    And "Kaldra Compleat" is attached to "Gray Ogre"
    When Alice attacks with "Gray Ogre"
    And Bob blocks "Gray Ogre" with "Ancient Brontodon"
    And combat ends
    Then Bob has 1 "Ancient Brontodon" in exile

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: Alice can use equip of Kaldra Compleat
    Given Alice controls "Kaldra Compleat", 7 "Forest", "Grizzly Bears"
    Then Alice can use equip of "Kaldra Compleat"
