Feature: Paralyze

  @proves:paralyze
  Scenario: It taps the creature, which stays tapped through its untap step
    Given Alice has "Paralyze" in hand
    And Alice controls "Swamp"
    And Bob controls "Hill Giant", tapped "Gray Ogre", "Craw Wurm"
    Then Alice cannot cast "Paralyze" targeting "Swamp" because of target
    When Alice casts "Paralyze" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is tapped
    And "Craw Wurm" is untapped
    When the game advances to Bob's precombat main
    Then "Hill Giant" is tapped
    And "Gray Ogre" is untapped

  @proves:paralyze @ruling
  Scenario: It can be cast on a tapped creature
    Given Alice has "Paralyze" in hand
    And Alice controls "Swamp"
    And Bob controls tapped "Hill Giant"
    Then Alice can cast "Paralyze" targeting "Hill Giant"

  @proves:paralyze @ruling
  Scenario: The creature's controller pays four to untap it, once, in their own upkeep
    Given Alice controls "Paralyze", 4 "Swamp"
    And Bob controls tapped "Hill Giant", 9 "Forest"
    And "Paralyze" is attached to "Hill Giant"
    And Bob has "Island" in hand
    When the game advances to Bob's upkeep
    Then the stack is "Paralyze"
    When the stack resolves
    And Bob answers "may" with yes
    Then "Hill Giant" is untapped
    And Bob controls 4 tapped "Forest"
    When the game advances to Bob's precombat main
    And Bob plays "Island"
    And the game advances to Alice's upkeep
    Then the stack is empty
    And "Hill Giant" is untapped

  @proves:paralyze @ruling
  Scenario: Paying is optional
    Given Alice controls "Paralyze"
    And Bob controls tapped "Hill Giant", 4 "Forest"
    And "Paralyze" is attached to "Hill Giant"
    When the game advances to Bob's upkeep
    And the stack resolves
    And Bob answers "may" with no
    Then "Hill Giant" is tapped
    And Bob controls 4 untapped "Forest"

  @proves:paralyze @ruling
  Scenario: With two on one creature, one payment untaps it
    Given Alice controls "Paralyze" as "first", "Paralyze" as "second"
    And Bob controls tapped "Hill Giant", 4 "Forest"
    And "first" is attached to "Hill Giant"
    And "second" is attached to "Hill Giant"
    When the game advances to Bob's upkeep
    And the stack resolves
    And Bob answers "may" with yes
    Then "Hill Giant" is untapped

  @proves:paralyze
  Scenario: Other effects still untap the creature
    Given Alice controls "Paralyze"
    And Bob controls tapped "Hill Giant", "Island"
    And "Paralyze" is attached to "Hill Giant"
    And Bob has "Twiddle" in hand
    And Bob will answer "may" with yes
    And Bob will answer "mode" with 2
    When Bob casts "Twiddle" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is untapped

  @proves:paralyze
  Scenario: The creature is tapped even if the Aura is destroyed in response
    Given Alice has "Paralyze" in hand
    And Alice controls "Swamp"
    And Bob controls "Hill Giant", 2 "Plains"
    And Bob has "Disenchant" in hand
    When Alice casts "Paralyze" targeting "Hill Giant"
    And the top of the stack resolves
    And Bob casts "Disenchant" targeting "Paralyze"
    And the stack resolves
    Then "Hill Giant" is tapped

  @proves:paralyze
  Scenario: It triggers in the upkeep of the creature's controller, not its owner's
    Given Alice controls "Paralyze"
    And Bob controls tapped "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    And "Paralyze" is attached to "Grizzly Bears"
    When the game advances to Bob's upkeep
    Then the stack is "Paralyze"

  @proves:paralyze
  Scenario: The player whose upkeep it is may pay, even if the creature changes hands in response
    Given Alice controls "Paralyze", 5 "Island"
    And Alice has "Dominate" in hand
    And Bob controls 4 "Forest", tapped "Grizzly Bears"
    And "Paralyze" is attached to "Grizzly Bears"
    When the game advances to Bob's upkeep
    And Alice casts "Dominate" with X=2 targeting "Grizzly Bears"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then "Grizzly Bears" is untapped

  @proves:paralyze
  Scenario: Paying untaps the creature that it triggered for, even if the Aura moves in response
    Given Alice controls "Paralyze", "Island", tapped "Hill Giant"
    And Alice has "Aura Finesse" in hand
    And Bob controls 4 "Forest", tapped "Grizzly Bears"
    And "Paralyze" is attached to "Grizzly Bears"
    And Bob will answer "may" with yes
    When the game advances to Bob's upkeep
    And Alice casts "Aura Finesse" targeting "Paralyze", "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And "Hill Giant" is tapped
