@proves:kudzu
Feature: Kudzu

  @ruling
  Scenario: The tapped land is destroyed, and its controller moves the Aura to any land
    Given Alice controls "Forest", "Grizzly Bears"
    And Alice has {G}{G}{G} in her mana pool
    And Alice has "Kudzu" in hand
    And Bob controls "Island", "Swamp"
    Then Alice cannot cast "Kudzu" targeting "Grizzly Bears" because of target
    And Alice can cast "Kudzu" targeting "Forest"
    When Alice casts "Kudzu" targeting "Island"
    And the stack resolves
    And Bob taps "Swamp" for {B}
    Then the stack is empty
    When Bob taps "Island" for {U}
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "choose" with options "Forest", "Swamp"
    When Bob answers "choose" with "Forest"
    Then Bob has "Island" in graveyard
    And "Kudzu" is attached to "Forest"
    And Bob controls "Swamp"
    And Alice was never asked "may"

  Scenario: If it isn't moved it goes to the graveyard
    Given Alice controls "Kudzu", "Forest", "Island"
    And "Kudzu" is attached to "Island"
    When Alice taps "Island" for {U}
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Kudzu", "Island" in graveyard

  @ruling
  Scenario: It isn't moved when something else destroys the land
    Given Alice controls "Kudzu", 3 "Forest"
    And Alice has "Ice Storm" in hand
    And Bob controls "Island"
    And "Kudzu" is attached to "Island"
    When Alice casts "Ice Storm" targeting "Island"
    And the stack resolves
    Then Alice has "Kudzu" in graveyard
    And Bob was never asked "may"

  @ruling
  Scenario: It can be moved to a land with hexproof
    Given Alice controls "Lotus Field", "Forest"
    And Bob controls "Island", "Kudzu"
    And "Kudzu" is attached to "Island"
    When Bob taps "Island" for {U}
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "choose" with "Lotus Field"
    Then "Kudzu" is attached to "Lotus Field"

  Scenario: Tapping the land in any other way counts
    Given Alice controls "Icy Manipulator", "Kudzu"
    And Alice has {C} in her mana pool
    And Bob controls "Island"
    And "Kudzu" is attached to "Island"
    When Alice activates "Icy Manipulator" targeting "Island"
    And the stack resolves
    Then Bob has "Island" in graveyard
    And Alice has "Kudzu" in graveyard

  Scenario: A land that regenerates is kept
    Given Alice controls "Living Lands", "Forest", "Regeneration", "Kudzu"
    And "Kudzu" is attached to "Forest"
    And "Regeneration" is attached to "Forest"
    When Alice taps "Forest" for {G}
    And Alice activates "Regeneration"
    And the stack resolves
    And Alice answers "may" with no
    Then "Kudzu" is attached to "Forest"

  @proves:kudzu
  Scenario: The land's controller decides and chooses, not its owner
    Given Bob controls "Kudzu", "Island"
    And Alice controls "Forest", "Plains"
    And "Forest" is owned by Bob
    And "Kudzu" is attached to "Forest"
    When Alice taps "Forest" for {G}
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose" with options "Island", "Plains"
    When Alice answers "choose" with "Island"
    Then "Kudzu" is attached to "Island"

  @proves:kudzu
  Scenario: The land that was tapped is destroyed and its controller decides, even if the Aura moves in response
    Given the card:
      """
      CARD Test Shift
      COST 0
      TYPE Instant
      SPELL
        target $aura, Aura
        target $land, land
        attach $aura, $land
      END
      """
    And Bob controls "Kudzu", "Island"
    And Bob has "Test Shift" in hand
    And Alice controls "Forest", "Plains", "Swamp"
    And "Kudzu" is attached to "Forest"
    When Alice taps "Forest" for {G}
    And Bob casts "Test Shift" targeting "Kudzu", "Island"
    And the stack resolves
    Then Alice is asked "may"
    And Alice has "Forest" in graveyard
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    When Alice answers "choose" with "Plains"
    Then "Kudzu" is attached to "Plains"
    And Bob controls "Island"
