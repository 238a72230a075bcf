Feature: Ovalchase Daredevil

  @proves:ovalchase-daredevil
  Scenario: An artifact of its owner's lets it return from the graveyard
    Given Alice has "Ovalchase Daredevil", "Grizzly Bears" in graveyard
    And Alice has 2 "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has "Ovalchase Daredevil" in graveyard
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Ovalchase Daredevil" in hand
    And Alice has "Grizzly Bears" in graveyard

  @proves:ovalchase-daredevil
  Scenario: A nonartifact or an opponent's artifact doesn't trigger it
    Given Alice has "Ovalchase Daredevil" in graveyard
    And Alice has "Forest" in hand
    And Bob has "Ornithopter" in hand
    When Alice plays "Forest"
    And the game advances to Bob's precombat main phase
    And Bob casts "Ornithopter"
    And the stack resolves
    Then Alice was never asked "may"
    And Alice has "Ovalchase Daredevil" in graveyard

  @proves:ovalchase-daredevil @ruling
  Scenario: It must be in the graveyard already when the artifact enters
    Given Alice controls "Ovalchase Daredevil"
    And Alice has "Ornithopter" in hand
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Ornithopter"
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Lightning Bolt" targeting "Ovalchase Daredevil"
    And the stack resolves
    Then Alice has "Ovalchase Daredevil" in graveyard
    And Alice was never asked "may"

  @proves:ovalchase-daredevil @cr:400.7
  Scenario: Back in the graveyard as a new object, it is not returned by an earlier trigger
    Given Alice has "Ovalchase Daredevil" in graveyard
    And Alice controls 3 "Swamp", "Peace of Mind", "Plains"
    And Alice has "Weaponcraft Enthusiast" in hand
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Weaponcraft Enthusiast"
    And the top of the stack resolves
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice activates "Peace of Mind"
    And the stack resolves
    Then Alice has "Ovalchase Daredevil" in graveyard
    And Alice has 0 cards in hand
