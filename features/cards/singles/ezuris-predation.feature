Feature: Ezuri's Predation

  @proves:ezuris-predation
  Scenario: Its caster matches unlike tokens with their prey
    Given Alice controls 8 "Forest", "Chatterfang, Squirrel General"
    And Alice has "Ezuri's Predation" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "Phyrexian Beast Token"
    Then Alice has priority
    And Bob has "Hill Giant" in graveyard
    And "Phyrexian Beast Token" has 3 damage
    And "Squirrel Token" has no damage

  @proves:ezuris-predation
  Scenario: Every token fights the creature that it was matched with, and all at once
    Given the card:
      """
      CARD Wound Counter
      COST 0
      TYPE Artifact
      TRIGGERED dealt-damage(creature), one-or-more
        gain-life you, 1
      END
      """
    And Alice controls 8 "Forest", "Chatterfang, Squirrel General", "Wound Counter"
    And Alice has "Ezuri's Predation" in hand
    And Bob controls "Wall of Stone", "Ancient Brontodon"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    And Alice answers "choose" with "Squirrel Token"
    And Alice answers "choose" with "Phyrexian Beast Token"
    Then "Wall of Stone" has 1 damage
    And "Ancient Brontodon" has 4 damage
    And Alice controls 2 "Squirrel Token", 1 "Phyrexian Beast Token"
    And "Wound Counter" triggered 1 time

  @proves:ezuris-predation
  Scenario: No token fights twice
    Given Alice controls 8 "Forest"
    And Alice has "Ezuri's Predation" in hand
    And Bob controls "Scathe Zombies", "Craw Wurm"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    Then Bob controls no creatures
    And Alice controls 1 "Phyrexian Beast Token"
