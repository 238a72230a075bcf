Feature: Sword of Vengeance

  @answered @model-labelled @proves:sword-of-vengeance
  Scenario: Grizzly Bears has haste
    Given Alice controls "Grizzly Bears", "Sword of Vengeance"
    And "Sword of Vengeance" is attached to "Grizzly Bears"
    Then "Grizzly Bears" is 4/2
    And "Grizzly Bears" has first strike
    And "Grizzly Bears" has vigilance
    And "Grizzly Bears" has trample
    And "Grizzly Bears" has haste

  @answered @model-labelled @proves:sword-of-vengeance
  Scenario: Alice cannot use equip of Sword of Vengeance because of cost
    Given Alice controls "Ancient Brontodon", "Sword of Vengeance", 2 "Forest"
    Then Alice cannot use equip of "Sword of Vengeance" because of cost

  @answered @model-labelled @proves:sword-of-vengeance
  Scenario: Alice can use equip of Sword of Vengeance
    Given Alice controls "Sword of Vengeance", 3 "Forest", "Grizzly Bears"
    Then Alice can use equip of "Sword of Vengeance"
