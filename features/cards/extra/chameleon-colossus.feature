Feature: Chameleon Colossus

  @proves:chameleon-colossus
  Scenario: It has every creature type and protection from black
    Given Alice controls "Chameleon Colossus", "Goblin King"
    And Bob controls 2 "Swamp", "Mountain"
    And Bob has "Doom Blade", "Lightning Bolt" in hand
    Then "Chameleon Colossus" is an Elf
    And "Chameleon Colossus" is 5/5
    And "Chameleon Colossus" has protection from black
    And Bob cannot cast "Doom Blade" targeting "Chameleon Colossus" because of target
    And Bob can cast "Lightning Bolt" targeting "Chameleon Colossus"

  @proves:chameleon-colossus
  Scenario: Each activation adds its power at that moment, for the turn
    Given Alice controls "Chameleon Colossus", "Grizzly Bears", 8 "Forest"
    When Alice activates "Chameleon Colossus"
    And the stack resolves
    Then "Chameleon Colossus" is 8/8
    And "Grizzly Bears" is 2/2
    And Alice controls 4 tapped "Forest"
    When Alice activates "Chameleon Colossus"
    And the stack resolves
    Then "Chameleon Colossus" is 16/16
    When the turn ends
    Then "Chameleon Colossus" is 4/4

  @proves:chameleon-colossus
  Scenario: It needs two green mana
    Given Alice controls "Chameleon Colossus", "Forest", 3 "Mountain"
    Then Alice cannot activate "Chameleon Colossus" because of cost

  @proves:chameleon-colossus
  Scenario: Both numbers come from its power
    Given Alice controls "Chameleon Colossus", 4 "Forest", "Holy Strength"
    And "Holy Strength" is attached to "Chameleon Colossus"
    When Alice activates "Chameleon Colossus"
    And the stack resolves
    Then "Chameleon Colossus" is 10/11

  @proves:chameleon-colossus @cr:107.1b
  Scenario: A negative power adds nothing
    Given Alice controls "Chameleon Colossus", 4 "Forest", "Island"
    And Alice has "Hydrosurge" in hand
    When Alice casts "Hydrosurge" targeting "Chameleon Colossus"
    And the stack resolves
    And Alice activates "Chameleon Colossus"
    And the stack resolves
    Then "Chameleon Colossus" is -1/4
