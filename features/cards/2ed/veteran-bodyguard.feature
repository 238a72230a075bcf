Feature: Veteran Bodyguard

  @proves:veteran-bodyguard
  Scenario: It takes the damage of unblocked attackers, but not a spell's
    Given Alice controls "Hill Giant"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Veteran Bodyguard", "Grizzly Bears"
    When Alice attacks with "Hill Giant"
    And combat ends
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then "Veteran Bodyguard" has 3 damage
    And Bob has 17 life

  @proves:veteran-bodyguard
  Scenario: Tapped, it guards nobody
    Given Alice controls "Hill Giant"
    And Bob controls tapped "Veteran Bodyguard"
    When Alice attacks with "Hill Giant"
    And combat ends
    Then Bob has 17 life
    And "Veteran Bodyguard" has no damage

  @proves:veteran-bodyguard @ruling
  Scenario: It guards while it blocks
    Given Alice controls "Grizzly Bears", "Gray Ogre"
    And Bob controls "Veteran Bodyguard"
    When Alice attacks with "Grizzly Bears", "Gray Ogre"
    And Bob blocks "Grizzly Bears" with "Veteran Bodyguard"
    And combat ends
    Then "Veteran Bodyguard" has 4 damage
    And Bob has 20 life

  @proves:veteran-bodyguard @ruling
  Scenario: Trample damage from a blocked creature gets past it
    Given Alice controls "War Mammoth"
    And Bob controls "Veteran Bodyguard", "Merfolk of the Pearl Trident"
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Merfolk of the Pearl Trident"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Merfolk of the Pearl Trident", 2 to Bob
    Then Bob has 18 life
    And "Veteran Bodyguard" has no damage

  @proves:veteran-bodyguard @ruling
  Scenario: With two of them the player picks one for each attacker
    Given Alice controls "Hill Giant"
    And Bob controls "Veteran Bodyguard" as "first", "Veteran Bodyguard" as "second"
    When Alice attacks with "Hill Giant"
    And combat ends
    And Bob answers "replacement" with "second"
    Then "second" has 3 damage
    And "first" has no damage
    And Bob has 20 life

  @proves:veteran-bodyguard
  Scenario: It takes all of a lethal attack before it dies
    Given Alice controls "Craw Wurm", "Hill Giant"
    And Bob controls "Veteran Bodyguard"
    When Alice attacks with "Craw Wurm", "Hill Giant"
    And combat ends
    Then Bob has 20 life
    And Bob has "Veteran Bodyguard" in graveyard

  @proves:veteran-bodyguard
  Scenario: It guards neither planeswalkers nor the opponent
    Given Alice controls "Hill Giant", "Veteran Bodyguard"
    And Bob controls "Chandra, Torch of Defiance"
    And Bob controls "Veteran Bodyguard" as "his"
    When Alice attacks "Chandra, Torch of Defiance" with "Hill Giant"
    And combat ends
    Then "Chandra, Torch of Defiance" has 1 loyalty counter
    And "his" has no damage

  @proves:veteran-bodyguard
  Scenario: The opponent gets no help from it
    Given Alice controls "Hill Giant", "Veteran Bodyguard"
    When Alice attacks with "Hill Giant"
    And combat ends
    Then Bob has 17 life
    And "Veteran Bodyguard" has no damage

  @proves:veteran-bodyguard
  Scenario: It takes an unblocked creature's noncombat damage too
    Given Alice controls "Prodigal Sorcerer"
    And Alice controls "Island"
    And Alice has "Twiddle" in hand
    And Bob controls "Veteran Bodyguard"
    And Alice will answer "may" with yes
    When Alice attacks with "Prodigal Sorcerer"
    And Bob declines to block
    And Alice casts "Twiddle" targeting "Prodigal Sorcerer"
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then "Veteran Bodyguard" has 1 damage
    And Bob has 20 life
    And it is Alice's declare blockers step

  @proves:veteran-bodyguard
  Scenario: Damage that is moved to it is still combat damage from its source
    Given Alice controls "Sengir Vampire", "Grizzly Bears"
    And Bob controls "Veteran Bodyguard"
    When Alice attacks with "Sengir Vampire", "Grizzly Bears"
    And combat ends
    Then Bob has "Veteran Bodyguard" in graveyard
    And "Sengir Vampire" is 5/5
