Feature: Celestial Armor

  @answered @model-labelled @proves:celestial-armor
  Scenario: Alice cannot use equip of Celestial Armor because of cost
    Given Alice controls "Celestial Armor", "Hill Giant"
    Then "Celestial Armor" has flash
    And "Celestial Armor" has equip
    And Alice cannot use equip of "Celestial Armor" because of cost

  @answered @model-labelled @proves:celestial-armor
  Scenario: Ancient Brontodon has flying
    Given Alice controls "Ancient Brontodon", "Celestial Armor"
    And "Celestial Armor" is attached to "Ancient Brontodon"
    Then "Ancient Brontodon" is 11/9
    And "Ancient Brontodon" has flying

  @answered @model-labelled @proves:celestial-armor
  Scenario: Alice cannot use equip of Celestial Armor because of cost (2)
    Given Alice controls "Celestial Armor", 3 "Plains", "Grizzly Bears"
    Then Alice cannot use equip of "Celestial Armor" because of cost

  @answered @model-labelled @proves:celestial-armor
  Scenario: Alice can use equip of Celestial Armor
    Given Alice controls "Zombie Token of Moan of the Unhallowed", "Celestial Armor", 4 "Plains"
    Then Alice can use equip of "Celestial Armor"

  @answered @model-labelled @proves:celestial-armor
  Scenario: After Alice casts Celestial Armor, Savannah Lions does not have hexproof by Bob's upkeep
    Given Alice controls "Savannah Lions", 3 "Plains", "Grizzly Bears"
    And Alice has "Celestial Armor" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Celestial Armor"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Plains"
    And Alice cannot answer "target" with "Hill Giant"
    When Alice answers "target" with "Savannah Lions"
    Then "Celestial Armor" is attached to "Savannah Lions"
    And "Savannah Lions" has hexproof
    And "Grizzly Bears" does not have hexproof
    And "Savannah Lions" has indestructible
    When the game advances to Bob's upkeep
    Then "Savannah Lions" does not have hexproof
