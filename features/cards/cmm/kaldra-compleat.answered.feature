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

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: After Alice blocks Scathe Zombies with Savannah Lions, Ancient Brontodon, Alice has 1 Ancient Brontodon in exile by Bob's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Kaldra Compleat", "Savannah Lions", "Ancient Brontodon"
    And Bob controls "Scathe Zombies"
    And "Kaldra Compleat" is attached to "Scathe Zombies"
    When Bob attacks with "Scathe Zombies"
    And Alice blocks "Scathe Zombies" with "Savannah Lions", "Ancient Brontodon"
    And combat ends
    And Bob answers "combat-damage" with 3 to "Savannah Lions", 4 to "Ancient Brontodon"
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Ancient Brontodon" in exile

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: After Alice casts Rabid Bite targeting Merfolk of the Pearl Trident then Ancient Brontodon, Bob controls 1 Ancient Brontodon
    Given Alice controls "Merfolk of the Pearl Trident", "Kaldra Compleat", 2 "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Ancient Brontodon"
    And "Kaldra Compleat" is attached to "Merfolk of the Pearl Trident"
    When Alice casts "Rabid Bite" targeting "Merfolk of the Pearl Trident" then "Ancient Brontodon"
    And the stack resolves
    Then Bob controls 1 "Ancient Brontodon"

  @answered @model-labelled @proves:kaldra-compleat
  Scenario: After Alice attacks Jace Beleren with Merfolk of the Pearl Trident, Merfolk of the Pearl Trident triggered 0 times
    Given Alice controls "Merfolk of the Pearl Trident", "Kaldra Compleat"
    And Bob controls "Jace Beleren"
    And "Kaldra Compleat" is attached to "Merfolk of the Pearl Trident"
    When Alice attacks "Jace Beleren" with "Merfolk of the Pearl Trident"
    And combat ends
    Then "Merfolk of the Pearl Trident" triggered 0 times
