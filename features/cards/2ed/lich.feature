Feature: Lich

  @proves:lich
  Scenario: Its controller loses all life as it enters, and plays on
    Given Alice has "Lich" in hand
    And Alice has {B}{B}{B}{B} in her mana pool
    And Alice has 13 life
    When Alice casts "Lich"
    And the top of the stack resolves
    Then Alice has 0 life
    And Bob has 20 life
    And the stack is empty
    And the game is not over

  @proves:lich
  Scenario: Other permanents entering cost no life, and the opponent gains life as usual
    Given Alice controls "Lich"
    And Alice has 5 life
    And Alice has "Forest" in hand
    And Bob controls "Plains"
    And Bob has "Healing Salve" in hand
    When Alice plays "Forest"
    And Bob casts "Healing Salve" choosing mode 1 targeting Bob
    And the stack resolves
    Then Alice has 5 life
    And Bob has 23 life
    And Alice has 0 cards in hand

  @proves:lich @ruling
  Scenario Outline: Life gain becomes that many cards, once however many Liches there are
    Given Alice controls <liches> "Lich", "Plains"
    And Alice has 0 life
    And Alice has "Healing Salve" in hand
    When Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And the stack resolves
    Then Alice has 0 life
    And Alice has 3 cards in hand
    And Bob has 0 cards in hand

    Examples:
      | liches |
      | 1      |
      | 2      |

  @proves:lich @ruling
  Scenario: Damage takes life below zero and costs that many nontoken permanents at once
    Given Alice controls "Lich", "Gray Ogre", "Holy Strength", "Forest", "Island", "Servo"
    And "Holy Strength" is attached to "Gray Ogre"
    And Alice has 0 life
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then Alice is asked "sacrifice" with options "Lich", "Gray Ogre", "Holy Strength", "Forest", "Island"
    When Alice answers "sacrifice" with "Gray Ogre", "Holy Strength", "Forest"
    Then Alice has -3 life
    And Alice has "Gray Ogre", "Holy Strength", "Forest" in graveyard
    And Alice controls "Lich", "Island"
    And Bob controls "Mountain"
    And the game is not over

  @proves:lich @ruling
  Scenario: Each Lich asks for its own sacrifices
    Given Alice controls 2 "Lich", "Forest", "Island"
    And Alice has 0 life
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting Alice
    And the stack resolves
    And Alice answers "sacrifice" with "Forest"
    And Alice answers "sacrifice" with "Island"
    Then Alice has "Forest", "Island" in graveyard

  @proves:lich
  Scenario: Too few permanents to sacrifice loses the game on the spot
    Given Alice controls "Lich", "Forest", "Servo"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice loses by effect
    And Bob wins

  @proves:lich
  Scenario: Exactly enough permanents, the Lich among them, loses only to the last ability
    Given Alice controls "Lich", 2 "Forest"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And the top of the stack resolves
    And the top of the stack resolves
    Then the game is not over
    And the stack is "Lich"

  @proves:lich
  Scenario: Damage to the opponent costs nothing, and the opponent can still die of it
    Given Alice controls "Lich", "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    And Alice has {R} in her mana pool
    And Bob has 6 life
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then "Lich" triggered 0 times
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob loses by life

  @proves:lich @ruling
  Scenario: Losing life is not damage
    Given Alice controls "Lich"
    And Alice has 0 life
    And Bob controls 3 "Swamp"
    And Bob has "Blood Pact" in hand
    When Bob casts "Blood Pact" targeting Alice
    And the stack resolves
    Then Alice has -2 life
    And "Lich" triggered 0 times

  @proves:lich @ruling
  Scenario: With no life, no life can be paid
    Given Alice controls "Lich"
    And Alice has 0 life
    And Alice has "Channel" in hand
    And Alice has {G}{G} in her mana pool
    When Alice casts "Channel"
    And the stack resolves
    Then Alice cannot take the special action of "Channel" because of cost

  @proves:lich @ruling
  Scenario: Destroyed at zero life, the loss comes before the trigger
    Given Alice controls "Lich"
    And Alice has 0 life
    And Bob has {W}{W} in his mana pool
    And Bob has "Disenchant" in hand
    When Bob casts "Disenchant" targeting "Lich"
    And the stack resolves
    Then Alice loses by life

  @proves:lich @ruling
  Scenario Outline: Destroying any one Lich loses the game, whatever the life total
    Given Alice controls 2 "Lich"
    And Alice has <life> life
    And Bob has {W}{W} in his mana pool
    And Bob has "Disenchant" in hand
    When Bob casts "Disenchant" targeting "Lich"
    And the stack resolves
    Then Alice loses by effect
    And Bob wins

    Examples:
      | life |
      | 0    |
      | 5    |

  @proves:lich @ruling
  Scenario: Platinum Angel outlasts the last ability
    Given Alice controls "Lich", "Platinum Angel"
    And Alice has 0 life
    And Bob has {W}{W} in his mana pool
    And Bob has "Disenchant" in hand
    When Bob casts "Disenchant" targeting "Lich"
    And the stack resolves
    Then Alice has "Lich" in graveyard
    And the game is not over

  @proves:lich
  Scenario: Exiling it, or another permanent's death, triggers nothing
    Given Alice controls "Lich", "Gray Ogre", "Mountain", 7 "Plains"
    And Alice has "Scour from Existence", "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Gray Ogre"
    And the stack resolves
    And Alice casts "Scour from Existence" targeting "Lich"
    And the stack resolves
    Then Alice has "Lich" in exile
    And the game is not over

  @proves:lich @ruling
  Scenario: Stolen, it leaves its old controller to die and the thief's life alone
    Given Alice controls "Lich"
    And Alice has 0 life
    And Bob controls 5 "Mountain"
    And Bob has "Word of Seizing" in hand
    When Bob casts "Word of Seizing" targeting "Lich"
    And the stack resolves
    Then Alice loses by life
    And Bob has 20 life

  @proves:lich
  Scenario: An empty library still loses the game
    Given it is Alice's upkeep
    And Alice controls "Lich"
    And Alice has 0 life
    And Alice's library is empty
    When the game advances to Alice's draw step
    Then Alice loses by empty library

  @proves:lich @ruling
  Scenario: At zero life, a payment of no life can still be made
    Given the card:
      """
      CARD Test Font
      COST 0
      TYPE Artifact
      ACTIVATED life(0)
        draw you, 1
      END
      """
    And Alice controls "Lich", "Test Font"
    And Alice has 0 life
    When Alice activates "Test Font"
    And the stack resolves
    Then Alice has 1 card in hand
    And Alice has 0 life
