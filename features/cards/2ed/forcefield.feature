@proves:forcefield
Feature: Forcefield

  Background:
    Given Bob controls "Forcefield", "Island"

  Scenario: The chosen unblocked creature deals only 1
    Given Alice controls "Craw Wurm", "Hill Giant", "Grizzly Bears", "Gray Ogre"
    And Bob controls "Wall of Ice"
    When Alice attacks with "Craw Wurm", "Hill Giant", "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Wall of Ice"
    And Bob activates "Forcefield"
    And the stack resolves
    Then Bob is asked "choose" with options "Craw Wurm", "Hill Giant"
    When Bob answers "choose" with "Hill Giant"
    And combat ends
    Then Bob has 13 life
    And "Island" is tapped

  Scenario: It works once, so a double striker's second blow lands
    Given Alice controls "Hearthfire Hobgoblin"
    When Alice attacks with "Hearthfire Hobgoblin"
    And the game advances to Alice's declare blockers
    And Bob activates "Forcefield"
    And combat ends
    Then Bob has 17 life

  @ruling
  Scenario: It does nothing against a blocked trampler
    Given Alice controls "War Mammoth"
    And Bob controls "Llanowar Elves"
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Llanowar Elves"
    And Bob activates "Forcefield"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Llanowar Elves", 2 to Bob
    Then Bob has 18 life

  Scenario: A chosen trampler that becomes blocked gets through
    Given Alice controls "War Mammoth", "Mountain"
    And Alice has "False Orders" in hand
    And Bob controls "Llanowar Elves"
    When Alice attacks with "War Mammoth"
    And Bob declines to block
    And Bob activates "Forcefield"
    And the stack resolves
    And Alice casts "False Orders" targeting "Llanowar Elves"
    And the stack resolves
    And Alice answers "may" with yes
    And combat ends
    And Alice answers "combat-damage" with 1 to "Llanowar Elves", 2 to Bob
    Then Bob has 18 life

  Scenario: It doesn't soften other damage from that creature
    Given the card:
      """
      CARD Lash Out
      COST 0
      TYPE Instant
      SPELL
        damage creature & controlled-by(you), power(creature & controlled-by(you)), opponent
      END
      """
    And Alice controls "Hill Giant"
    And Alice has "Lash Out" in hand
    When Alice attacks with "Hill Giant"
    And the game advances to Alice's declare blockers
    And Bob activates "Forcefield"
    And the stack resolves
    And Alice casts "Lash Out"
    And the stack resolves
    Then Bob has 17 life
    When combat ends
    Then Bob has 16 life

  Scenario: It doesn't protect a planeswalker
    Given Alice controls "Hill Giant"
    And Bob controls "Chandra, Torch of Defiance"
    When Alice attacks "Chandra, Torch of Defiance" with "Hill Giant"
    And the game advances to Alice's declare blockers
    And Bob activates "Forcefield"
    And combat ends
    Then "Chandra, Torch of Defiance" has 1 loyalty counter

  Scenario: An unused shield ends with the turn
    Given Alice controls "Hill Giant"
    When Alice attacks with "Hill Giant"
    And the game advances to Alice's end of combat
    And Bob activates "Forcefield"
    And the turn ends
    And the turn ends
    And Alice attacks with "Hill Giant"
    And combat ends
    Then Bob has 14 life

  Scenario: Damage that is turned on the other player is not softened
    Given the card:
      """
      CARD Martyrdom
      COST 0
      TYPE Enchantment
      STATIC
        redirect dealt-damage(opponent), you
      END
      """
    And Alice controls "Hill Giant", "Martyrdom"
    When Alice attacks with "Hill Giant"
    And the game advances to Alice's declare blockers
    And Bob activates "Forcefield"
    And combat ends
    And Bob answers "replacement" with "Martyrdom"
    Then Alice has 17 life
    And Bob has 20 life
