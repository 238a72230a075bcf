Feature: Raging River

  @proves:raging-river
  Scenario: The defender splits the ground creatures, and each attacker picks a side
    Given Alice controls "Raging River", "Gray Ogre", "Hill Giant", "Craw Wurm"
    And Bob controls "Wall of Stone", "Grizzly Bears", "Wall of Air", "Forest"
    When Alice attacks with "Gray Ogre", "Hill Giant"
    And the stack resolves
    Then Bob is asked "choose" with options "Wall of Stone", "Grizzly Bears"
    When Bob answers "choose" with "Wall of Stone"
    And Alice answers "mode" with 1
    And Alice answers "mode" with 2
    Then "Raging River" triggered 1 time
    And Bob can block "Gray Ogre" with "Wall of Stone", "Wall of Air"
    And Bob cannot block "Gray Ogre" with "Grizzly Bears" because of restriction
    And Bob can block "Hill Giant" with "Grizzly Bears", "Wall of Air"
    And Bob cannot block "Hill Giant" with "Wall of Stone" because of restriction

  @proves:raging-river
  Scenario: A pile may be empty
    Given Alice controls "Raging River", "Gray Ogre"
    And Bob controls "Wall of Stone", "Grizzly Bears"
    When Alice attacks with "Gray Ogre"
    And the stack resolves
    Then Bob can answer "choose" with "Wall of Stone", "Grizzly Bears"
    When Bob answers "choose" with nothing
    And Alice answers "mode" with 1
    Then Bob cannot block "Gray Ogre" with "Wall of Stone" because of restriction

  @proves:raging-river @ruling
  Scenario Outline: A creature that arrives afterwards is in neither pile
    Given Alice controls "Raging River", "Gray Ogre"
    And Bob controls "Wall of Stone", "Plains"
    And Bob has "Zealous Guardian" in hand
    When Alice attacks with "Gray Ogre"
    And the stack resolves
    And Bob answers "choose" with "Wall of Stone"
    And Alice answers "mode" with <side>
    And Bob casts "Zealous Guardian"
    And the stack resolves
    Then Bob cannot block "Gray Ogre" with "Zealous Guardian" because of restriction

    Examples:
      | side |
      | 1    |
      | 2    |

  @proves:raging-river
  Scenario: A creature that gains flying afterwards can cross the river
    Given Alice controls "Raging River", "Gray Ogre"
    And Bob controls "Goblin Balloon Brigade", "Mountain"
    When Alice attacks with "Gray Ogre"
    And the stack resolves
    And Bob answers "choose" with nothing
    And Alice answers "mode" with 1
    And Bob activates "Goblin Balloon Brigade"
    And the stack resolves
    Then Bob can block "Gray Ogre" with "Goblin Balloon Brigade"

  @proves:raging-river
  Scenario Outline: The sides are chosen afresh in each combat
    Given Alice controls "Raging River", "Gray Ogre"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Gray Ogre"
    And the stack resolves
    And Bob answers "choose" with <first>
    And Alice answers "mode" with <side>
    And the game advances to Alice's upkeep
    And Alice attacks with "Gray Ogre"
    And the stack resolves
    And Bob answers "choose" with "Wall of Stone"
    And Alice answers "mode" with 1
    Then Bob can block "Gray Ogre" with "Wall of Stone"

    Examples:
      | first           | side |
      | nothing         | 1    |
      | "Wall of Stone" | 2    |

  @proves:raging-river
  Scenario: A flier that is grounded afterwards is in neither pile
    Given Alice controls "Raging River", "Gray Ogre", "Forest"
    And Alice has "Canopy Claws" in hand
    And Bob controls "Wall of Air", "Wall of Stone"
    When Alice attacks with "Gray Ogre"
    And the stack resolves
    And Bob answers "choose" with "Wall of Stone"
    And Alice answers "mode" with 2
    And Alice casts "Canopy Claws" targeting "Wall of Air"
    And the stack resolves
    Then Bob cannot block "Gray Ogre" with "Wall of Air" because of restriction

  @proves:raging-river
  Scenario: A defender who copies the ability has no attackers to place
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $ability, ability-of(permanent)
        copy-spell $ability
      END
      """
    And Alice controls "Raging River", "Gray Ogre"
    And Bob controls "Wall of Stone"
    And Bob has "Test Echo" in hand
    When Alice attacks with "Gray Ogre"
    And Bob casts "Test Echo" targeting "Raging River"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob is asked "choose" with options "Wall of Stone"
    When Bob answers "choose" with nothing
    Then Alice has priority
    And Bob was never asked "mode"

  @proves:raging-river
  Scenario: The opponent's attacks don't trigger it
    Given Bob controls "Raging River", "Wall of Stone"
    And Alice controls "Gray Ogre"
    When Alice attacks with "Gray Ogre"
    Then the stack is empty

  @proves:raging-river @cr:802.2
  Scenario: Each defending player divides their own creatures, attacked or not
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Raging River", "Hill Giant", "Gray Ogre"
    And Bob controls "Wall of Stone", "Wall of Wood"
    And Carol controls "Wall of Ice", "Grizzly Bears"
    And Dave controls "Craw Wurm"
    When Alice attacks Bob with "Hill Giant"
    And Alice attacks Carol with "Gray Ogre"
    And the stack resolves
    Then Bob is asked "choose" with options "Wall of Stone", "Wall of Wood"
    When Bob answers "choose" with "Wall of Stone"
    Then Carol is asked "choose" with options "Wall of Ice", "Grizzly Bears"
    When Carol answers "choose" with "Wall of Ice"
    And Dave answers "choose" with nothing
    And Alice answers "mode" with 1
    And Alice answers "mode" with 2
    Then Bob can block "Hill Giant" with "Wall of Stone"
    And Bob cannot block "Hill Giant" with "Wall of Wood"
    And Carol can block "Gray Ogre" with "Grizzly Bears"
    And Carol cannot block "Gray Ogre" with "Wall of Ice"

  @proves:raging-river
  Scenario Outline: A creature that the attacker held as the piles were made is in neither: pile <pile>
    Given Alice controls "Raging River", "Hill Giant", "Wall of Stone"
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice attacks with "Hill Giant"
    And the stack resolves
    And Alice answers "mode" with <pile>
    And Bob casts "Act of Aggression" targeting "Wall of Stone"
    And the stack resolves
    Then Bob cannot block "Hill Giant" with "Wall of Stone"

    Examples:
      | pile |
      | 1    |
      | 2    |
