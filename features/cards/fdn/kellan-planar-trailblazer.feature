Feature: Kellan, Planar Trailblazer

  Background:
    Given Alice controls "Kellan, Planar Trailblazer" as "Kellan", 7 "Mountain"

  @proves:kellan-planar-trailblazer
  Scenario: As a Detective its hits exile a card that can be played for the turn
    Given Alice controls "Gray Ogre"
    And Alice's library is "Shock", "Forest", "Filler"
    And Bob controls "Mountain"
    When Alice activates ability 1 of "Kellan"
    And the stack resolves
    Then "Kellan" is a Human Faerie Detective
    And "Kellan" is not a Scout
    And "Gray Ogre" is not a Detective
    And Alice controls 2 tapped "Mountain"
    When Alice attacks with "Kellan", "Gray Ogre"
    And combat ends
    Then Alice has "Shock" in exile
    And Alice's library is "Forest", "Filler"
    And Bob has 20 cards in library
    And Alice can cast "Shock" in exile
    And Bob cannot cast Alice's "Shock" in exile
    When the turn ends
    Then Alice has "Shock" in exile
    And Alice cannot cast "Shock" in exile
    And "Kellan" is a Detective

  @proves:kellan-planar-trailblazer
  Scenario: As a Rogue it is 3/2 with double strike, and keeps what it gained
    Given Alice controls "Gray Ogre"
    And Alice's library is "Shock", "Forest", "Filler"
    When Alice activates ability 1 of "Kellan"
    And the stack resolves
    And Alice activates ability 2 of "Kellan"
    And the stack resolves
    Then "Kellan" is a Human Faerie Rogue
    And "Kellan" is not a Detective
    And "Kellan" is 3/2
    And "Gray Ogre" is 2/2
    And Alice controls 5 tapped "Mountain"
    When Alice attacks with "Kellan"
    And combat ends
    Then Bob has 14 life
    And Alice can play "Forest" in exile
    When Alice activates ability 1 of "Kellan"
    And the turn ends
    Then "Kellan" is a Rogue
    And "Kellan" has double strike

  @proves:kellan-planar-trailblazer
  Scenario: A Scout can't become a Rogue
    When Alice activates ability 2 of "Kellan"
    And the stack resolves
    Then "Kellan" is a Scout
    And "Kellan" is 2/1

  @proves:kellan-planar-trailblazer
  Scenario: Damage outside combat, or to a creature, exiles nothing
    Given Alice has "Soul's Fire" in hand
    And Bob controls "Wall of Wood"
    When Alice activates ability 1 of "Kellan"
    And the stack resolves
    And Alice casts "Soul's Fire" targeting "Kellan", Bob
    And the stack resolves
    And Alice attacks with "Kellan"
    And Bob blocks "Kellan" with "Wall of Wood"
    And combat ends
    Then Alice has 0 cards in exile

  @proves:kellan-planar-trailblazer
  Scenario: Combat damage to its own controller counts
    Given the card:
      """
      CARD Mirror
      COST 0
      TYPE Artifact
      STATIC
        redirect dealt-damage(opponent), you
      END
      """
    And Alice controls "Mirror"
    When Alice activates ability 1 of "Kellan"
    And the stack resolves
    And Alice attacks with "Kellan"
    And combat ends
    Then Alice has 18 life
    And Alice has 1 card in exile
