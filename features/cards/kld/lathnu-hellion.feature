Feature: Lathnu Hellion

  @proves:lathnu-hellion
  Scenario: Its own two energy keep it for one more turn
    Given Alice controls 3 "Mountain"
    And Alice has "Lathnu Hellion" in hand
    And Alice has "Forest" in hand
    When Alice casts "Lathnu Hellion"
    And the stack resolves
    And Alice plays "Forest"
    Then the stack is empty
    And Alice has 2 energy
    And Bob has 0 energy
    And "Lathnu Hellion" has haste
    When the game advances to Alice's end step
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Alice's postcombat main phase
    Then Alice controls "Lathnu Hellion"
    And Alice has 0 energy
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Lathnu Hellion" in graveyard

  @proves:lathnu-hellion
  Scenario: Its controller may keep the energy and sacrifice it
    Given Alice controls "Lathnu Hellion", "Grizzly Bears"
    And Alice has 3 energy
    When the game advances to Alice's end step
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Lathnu Hellion" in graveyard
    And Alice controls "Grizzly Bears"
    And Alice has 3 energy

  @proves:lathnu-hellion
  Scenario: A thief pays for it, or sacrifices it, in his own end step
    Given it is Bob's precombat main phase
    And Alice controls "Lathnu Hellion"
    And Alice has 2 energy
    And Bob controls 3 "Mountain"
    And Bob has "Hijack" in hand
    When Bob casts "Hijack" targeting "Lathnu Hellion"
    And the stack resolves
    And the turn ends
    Then Alice has "Lathnu Hellion" in graveyard
    And Alice has 2 energy
