Feature: What each face of a card is for

  @cr:701.27 @cr:701.27a @cr:701.27e @cr:701.27f @cr:701.27g @cr:712.8e
  Scenario: A permanent transforms once for two activations, and keeps its mana value
    Given the card:
      """
      CARD Test Hermit // Test Howler
      LAYOUT transforming
      FACE Test Hermit
      COST {2}{G}
      TYPE Creature
      PT 1/1
      ACTIVATED {0}
        transform this
      ACTIVATED {0}, from: graveyard
        move this, battlefield, transformed
      FACE Test Howler
      TYPE Creature
      PT 4/4
      TRIGGERED transforms(this)
        gain-life you, count(transformed)
      END
      """
    And Alice controls "Test Hermit" as "it"
    When Alice activates ability 1 of "it"
    And Alice activates ability 1 of "it"
    And the stack resolves
    Then "it" is 4/4
    And "it" has mana value 3
    And Alice has 21 life

  @cr:712.8e
  Scenario: A copy of a back face has mana value 0
    Given Alice controls "Thraben Gargoyle" as "it", 10 "Island"
    And Alice has "Clone" as "copy" in hand
    When Alice activates "it"
    And the stack resolves
    And Alice casts "copy"
    And the stack resolves
    And Alice answers "may" with yes
    Then "copy" is 4/2
    And "copy" has mana value 0

  @cr:712.14a @cr:712.11
  Scenario: A back face can't be cast, but a card can enter with it up
    Given the card:
      """
      CARD Test Hermit // Test Howler
      LAYOUT transforming
      FACE Test Hermit
      COST {2}{G}
      TYPE Creature
      PT 1/1
      ACTIVATED {0}
        transform this
      ACTIVATED {0}, from: graveyard
        move this, battlefield, transformed
      FACE Test Howler
      TYPE Creature
      PT 4/4
      TRIGGERED transforms(this)
        gain-life you, count(transformed)
      END
      """
    And Alice controls 3 "Forest"
    And Alice has "Test Hermit" as "held" in hand
    And Alice has "Test Hermit" as "it" in graveyard
    Then Alice cannot cast "Test Howler" in hand
    When Alice activates ability 2 of "it"
    And the stack resolves
    Then "it" is 4/4
    And Alice has 20 life

  @cr:715.3 @cr:715.3d
  Scenario: An Adventure that resolves can be played from exile, but not as an Adventure
    Given Alice controls 6 "Plains", "Hill Giant"
    And Alice has "Silverflame Squire" in hand
    When Alice casts "On Alert" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Silverflame Squire" in exile
    And Alice cannot cast "On Alert" in exile
    When Alice casts "Silverflame Squire"
    And the stack resolves
    Then Alice controls "Silverflame Squire"

  @cr:715.3d @cr:608.2b
  Scenario: An Adventure without a target goes to the graveyard
    Given Alice controls 3 "Plains", "Mountain", "Hill Giant"
    And Alice has "Silverflame Squire", "Lightning Bolt" in hand
    When Alice casts "On Alert" targeting "Hill Giant" paying with 3 "Plains"
    And Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Silverflame Squire" in graveyard

  @cr:720.3 @cr:720.3d
  Scenario: An Omen that resolves is shuffled away
    Given Alice controls 2 "Plains"
    And Alice has "Riling Dawnbreaker" in hand
    When Alice casts "Signaling Roar"
    And the stack resolves
    Then Alice controls 1 "Soldier"
    And Alice has "Riling Dawnbreaker" in library
