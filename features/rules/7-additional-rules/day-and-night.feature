Feature: Day and night, and other ways to turn a card over

  @cr:731.1 @cr:702.145d
  Scenario: Daybound starts the day
    Given Alice controls 4 "Mountain"
    And Alice has "Tavern Ruffian" in hand
    Then it is neither day nor night
    When Alice casts "Tavern Ruffian"
    And the stack resolves
    Then it is day
    When the turn ends
    Then it is day
    And the game's invariants hold

  @cr:702.145g
  Scenario: Nightbound alone starts the night
    Given Alice controls "Tavern Smasher"
    Then it is night
    And the game's invariants hold

  @cr:731.2 @cr:731.2a @cr:502.2 @cr:702.145 @cr:702.145b @cr:702.145c
  Scenario: Only the spells of the active player keep the day
    Given it is day
    And Alice controls "Tavern Ruffian"
    And Bob controls "Forest"
    And Bob has "Fog" in hand
    When Bob casts "Fog"
    And the stack resolves
    And the turn ends
    Then it is night
    And "Tavern Smasher" is transformed
    And the game's invariants hold

  @cr:731.2b @cr:702.145e @cr:702.145f
  Scenario: Two spells end the night, and one doesn't
    Given it is night
    And Alice controls "Tavern Smasher", "Forest"
    And Alice has "Fog" in hand
    And Bob controls 2 "Forest"
    And Bob has 2 "Fog" in hand
    When Alice casts "Fog"
    And the stack resolves
    And the turn ends
    Then it is night
    When Bob casts "Fog"
    And Bob casts "Fog"
    And the stack resolves
    And the turn ends
    Then "Tavern Ruffian" is not transformed
    And the game's invariants hold

  @cr:731.2c
  Scenario: Without day or night nothing is checked
    Given Alice controls "Firmament Sage"
    When the turn ends
    Then it is neither day nor night
    And the game's invariants hold

  @cr:731.1a
  Scenario: Only a change from the other counts as one
    Given the card:
      """
      CARD Test Rooster
      COST {0}
      TYPE Artifact
      ORACLE If it's neither day nor night, it becomes day as Test Rooster enters.
      ORACLE Whenever day becomes night or night becomes day, you gain 1 life.
      ORACLE {0}: It becomes night.
      END
      """
    And Alice has "Test Rooster" in hand
    When Alice casts "Test Rooster"
    And the stack resolves
    Then it is day
    And Alice has 20 life
    When Alice activates "Test Rooster"
    And Alice activates "Test Rooster"
    And the stack resolves
    Then Alice has 21 life
    And the game's invariants hold

  @cr:702.145b @cr:702.145e @cr:712.13a
  Scenario: At night it enters transformed, and no effect turns it back
    Given the card:
      """
      CARD Test Farmer // Test Wolf
      LAYOUT transforming
      FACE Test Farmer
      COST {0}
      TYPE Creature
      PT 1/1
      ORACLE Daybound
      FACE Test Wolf
      TYPE Creature
      PT 4/4
      ORACLE Nightbound
      END

      CARD Test Moon
      TYPE Artifact
      ORACLE {0}: Transform target creature.
      END
      """
    And it is night
    And Alice controls "Test Moon"
    And Alice has "Test Farmer" in hand
    When Alice casts "Test Farmer"
    And the stack resolves
    And Alice activates "Test Moon" targeting "Test Wolf"
    And the stack resolves
    Then the position is:
      """
      daytime: night
      players:
        Alice: {battlefield: [Test Moon, Test Wolf]}
      """
    And the game's invariants hold

  @cr:603.4 @cr:701.27a
  Scenario: The spells of the last turn are counted for each player
    Given Alice controls "Reckless Waif", "Forest"
    And Alice has "Fog" in hand
    And Bob controls "Forest"
    And Bob has "Fog" in hand
    When the turn ends
    And the stack resolves
    And Bob casts "Fog"
    And Alice casts "Fog"
    And the stack resolves
    And the turn ends
    Then the stack is empty
    And "Merciless Predator" is 3/2
    And the game's invariants hold

  @cr:702.146 @cr:702.146a @cr:712.8c @cr:712.11a @cr:712.11d @cr:712.13
  Scenario: Disturb casts the back face from the graveyard
    Given Alice has "Baithook Angler" in graveyard
    And Alice controls 3 "Island"
    Then Alice cannot cast "Baithook Angler" in graveyard
    When Alice casts "Hook-Haunt Drifter" using disturb
    Then "Hook-Haunt Drifter" has mana value 2
    When the stack resolves
    Then "Hook-Haunt Drifter" is transformed
    And the game's invariants hold

  @cr:712.8c @cr:113.6
  Scenario: What the back face says of a graveyard works on the stack too
    Given Alice has "Baithook Angler" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice controls 2 "Island"
    When Alice casts "Hook-Haunt Drifter" using disturb
    And Bob casts "Counterspell" targeting "Hook-Haunt Drifter"
    And the stack resolves
    Then Alice has "Baithook Angler" in exile
    And the game's invariants hold

  @cr:702.167 @cr:702.167a @cr:702.167b
  Scenario: Craft takes materials from the battlefield and the graveyard
    Given the card:
      """
      CARD Test Clay // Test Urn
      LAYOUT transforming
      FACE Test Clay
      TYPE Artifact
      ORACLE Craft with two creatures {0}
      FACE Test Urn
      TYPE Artifact
      END
      """
    And Alice controls "Test Clay", "Hill Giant"
    And Alice has "Craw Wurm", "Terror" in graveyard
    And Bob controls "Grizzly Bears"
    When Alice uses craft of "Test Clay"
    And the stack resolves
    Then Alice has "Hill Giant", "Craw Wurm" in exile
    And "Test Urn" is transformed
    And the game's invariants hold

  @cr:707.8 @cr:707.8a @cr:712.9
  Scenario: A token that copies a double-faced permanent has both faces
    Given the card:
      """
      CARD Test Shepherd // Test Stalker
      LAYOUT transforming
      FACE Test Shepherd
      COST {1}
      TYPE Creature
      PT 1/1
      ORACLE At the beginning of each player's upkeep, if no spells were cast last turn, transform Test Shepherd.
      ORACLE Disturb {0}
      FACE Test Stalker
      TYPE Creature
      PT 3/3
      ORACLE At the beginning of each player's upkeep, if a player cast two or more spells last turn, transform Test Stalker.
      ORACLE If Test Stalker would be put into a graveyard from anywhere, exile it instead.
      END

      CARD Test Moon
      TYPE Artifact
      ORACLE {0}: Transform target creature.
      END

      CARD Test Mirror
      TYPE Artifact
      ORACLE {0}: Create a token that's a copy of target creature.
      END
      """
    And Alice controls "Test Stalker" as "card", "Test Mirror", "Test Moon"
    When Alice activates "Test Moon" targeting "card"
    And Alice activates "Test Mirror" targeting "card"
    And the stack resolves
    And Alice activates "Test Moon" targeting "Test Stalker"
    And the stack resolves
    Then Alice controls 2 "Test Shepherd"
    And the game's invariants hold

  @cr:707.8a @cr:701.27c
  Scenario: A token that copies a copy of one has only one face
    Given the card:
      """
      CARD Test Shepherd // Test Stalker
      LAYOUT transforming
      FACE Test Shepherd
      COST {1}
      TYPE Creature
      PT 1/1
      ORACLE At the beginning of each player's upkeep, if no spells were cast last turn, transform Test Shepherd.
      ORACLE Disturb {0}
      FACE Test Stalker
      TYPE Creature
      PT 3/3
      ORACLE At the beginning of each player's upkeep, if a player cast two or more spells last turn, transform Test Stalker.
      ORACLE If Test Stalker would be put into a graveyard from anywhere, exile it instead.
      END

      CARD Test Moon
      TYPE Artifact
      ORACLE {0}: Transform target creature.
      END

      CARD Test Mirror
      TYPE Artifact
      ORACLE {0}: Create a token that's a copy of target creature.
      END
      """
    And Alice controls "Test Stalker" as "card", "Test Mirror", "Test Moon", 4 "Island", "Mountain"
    And Alice has "Clone" as "copy" in hand
    When Alice casts "copy"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice activates "Test Mirror" targeting "copy"
    And the stack resolves
    Then Alice controls 1 transformed creature
    And Alice controls 3 "Test Stalker"
    And the game's invariants hold
