Feature: Duplicant

  Background:
    Given Alice has "Duplicant" in hand
    And Alice has {C}{C}{C}{C}{C}{C} in her mana pool

  @proves:duplicant
  Scenario: It takes the size and the creature types of the card, and stays a Shapeshifter
    Given Bob controls "Craw Wurm", "Servo Token of Servo Exhibition", "Sol Ring"
    And Alice controls "Gray Ogre"
    When Alice casts "Duplicant"
    And the stack resolves
    Then Alice is asked "target" with options "Craw Wurm", "Gray Ogre", "Duplicant"
    When Alice answers "target" with "Craw Wurm"
    And Alice answers "may" with yes
    And the turn ends
    Then Bob has "Craw Wurm" in exile
    And "Duplicant" is 6/4
    And "Duplicant" is a Wurm Shapeshifter artifact creature
    And "Duplicant" is colorless
    And "Gray Ogre" is 2/2

  @proves:duplicant
  Scenario: Declined, it is as printed whatever else is in exile
    Given Bob controls "Craw Wurm"
    And Bob has "Hill Giant" in exile
    And Alice has "Ornithopter" in hand
    And Alice will answer "target" with "Craw Wurm"
    And Alice will answer "may" with no
    When Alice casts "Duplicant"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then "Duplicant" is 2/4
    And "Duplicant" triggered 1 time
    And Bob controls "Craw Wurm"

  @proves:duplicant
  Scenario: A card that is no creature in exile gives it nothing
    Given Bob controls "Forest", "Living Lands"
    And Alice will answer "target" with "Forest"
    And Alice will answer "may" with yes
    When Alice casts "Duplicant"
    And the stack resolves
    Then Bob has "Forest" in exile
    And "Duplicant" is 2/4

  @proves:duplicant
  Scenario: A size that the card defines is followed as it changes, and boosts add to it
    Given Bob controls "Nightmare", 2 "Swamp", "Mountain"
    And Alice controls "Glorious Anthem", "Strip Mine"
    And Alice will answer "target" with "Nightmare"
    And Alice will answer "may" with yes
    When Alice casts "Duplicant"
    And the stack resolves
    Then "Duplicant" is 3/3
    And "Duplicant" does not have flying
    When Alice activates ability 2 of "Strip Mine" targeting "Swamp"
    And the stack resolves
    Then "Duplicant" is 2/2

  @proves:duplicant
  Scenario: Of several cards the last creature card counts, and then the one before it
    Given Alice controls 2 "Panharmonicon", "Plains"
    And Alice has "Pull from Eternity" in hand
    And Bob controls "Craw Wurm", "Hurloon Minotaur", "Forest", "Living Lands"
    And Alice will answer "target" with "Forest"
    And Alice will answer "target" with "Hurloon Minotaur"
    And Alice will answer "target" with "Craw Wurm"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Duplicant"
    And the stack resolves
    Then "Duplicant" is 2/3
    And "Duplicant" is a Minotaur
    And "Duplicant" is not a Wurm
    When Alice casts "Pull from Eternity" targeting "Hurloon Minotaur"
    And the stack resolves
    Then "Duplicant" is 6/4
    And "Duplicant" is not a Minotaur

  @proves:duplicant
  Scenario: A changeling makes it every creature type
    Given Bob controls "Changeling Outcast"
    And Alice will answer "target" with "Changeling Outcast"
    And Alice will answer "may" with yes
    When Alice casts "Duplicant"
    And the stack resolves
    Then "Duplicant" is a Goblin Elf

  @proves:duplicant
  Scenario: A creature that something else exiles later changes nothing
    Given Bob controls "Craw Wurm", "Hurloon Minotaur"
    And Alice controls "Plains"
    And Alice has "Swords to Plowshares" in hand
    And Alice will answer "target" with "Craw Wurm"
    And Alice will answer "may" with yes
    When Alice casts "Duplicant"
    And the stack resolves
    And Alice casts "Swords to Plowshares" targeting "Hurloon Minotaur"
    And the stack resolves
    Then "Duplicant" is 6/4
    And "Duplicant" is a Wurm
