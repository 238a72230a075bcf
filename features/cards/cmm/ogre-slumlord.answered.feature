Feature: Ogre Slumlord

  @answered @model-labelled @proves:ogre-slumlord
  Scenario: After Bob casts Wrath of God, Bob controls no Rat Token
    Given it is Bob's precombat main phase
    And Alice controls "Ogre Slumlord", "Gutter Skulk"
    And Bob controls 3 "Plains", "Firdoch Core"
    And Bob has "Wrath of God" in hand
    Then "Gutter Skulk" has deathtouch
    And "Ogre Slumlord" does not have deathtouch
    And "Firdoch Core" does not have deathtouch
    When Bob casts "Wrath of God"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Rat Token"
    And Alice's "Rat Token" is 1/1
    And Alice's "Rat Token" is black
    And Bob controls no "Rat Token"

  @answered @model-labelled @proves:ogre-slumlord
  Scenario: After Alice casts Wrath of God, Alice has priority
    Given it is Bob's precombat main phase
    And Alice controls "Ogre Slumlord", 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Bob controls 2 "Swamp", "Greed", "Firdoch Core"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Greed"
    And the game advances to Alice's precombat main phase
    Then Alice has priority
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:ogre-slumlord
  Scenario: After Bob casts Murder targeting Soldier Token, Alice has priority
    Given Alice controls "Ogre Slumlord"
    And Bob controls "Soldier Token of Raise the Alarm", "Swamp", 2 "Firdoch Core"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Soldier Token"
    And the stack resolves
    Then Alice has priority
