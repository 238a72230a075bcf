Feature: Colors, mana and its symbols

  @cr:105.2 @cr:202.2 @cr:202.2a
  Scenario: Each mana symbol gives its one color
    Given Alice controls "Savannah Lions", "Prodigal Sorcerer", "Scathe Zombies", "Hill Giant", "Grizzly Bears"
    Then "Savannah Lions" is white
    And "Prodigal Sorcerer" is blue
    And "Scathe Zombies" is black
    And "Hill Giant" is red
    And "Grizzly Bears" is green
    And "Grizzly Bears" is not red
    And "Grizzly Bears" is not colorless

  @cr:202.2c
  Scenario: Two kinds of colored symbol give both colors
    Given Alice controls "Dovin Baan"
    Then "Dovin Baan" is white
    And "Dovin Baan" is blue
    And "Dovin Baan" is not black

  @cr:105.2c @cr:202.2b
  Scenario: Generic mana and the mana a land makes give no color
    Given Alice controls "Juggernaut", "Forest"
    Then "Juggernaut" is colorless
    And "Forest" is colorless
    And "Forest" is not green

  @cr:105.3 @cr:202.2f
  Scenario: A new color replaces all the old ones
    Given Alice controls "Dovin Baan"
    And Alice controls "Swamp"
    And Alice has "Deathlace" in hand
    When Alice casts "Deathlace" targeting "Dovin Baan"
    And the stack resolves
    Then "Dovin Baan" is black
    And "Dovin Baan" is not white
    And "Dovin Baan" is not blue

  @cr:105.1 @cr:105.4 @cr:106.1a
  Scenario: A choice of color offers five and no more
    Given Alice controls "Birds of Paradise"
    When Alice activates "Birds of Paradise"
    Then Alice is asked "color" with options white, blue, black, red, green

  @cr:106.1b @cr:107.4c
  Scenario: Colorless is a type of mana that colored mana can't stand in for
    Given the card:
      """
      CARD Test Void
      COST C
      TYPE Creature
      SUB Eldrazi
      PT 1/1
      END
      """
    And Alice controls "Forest"
    And Alice has "Test Void", "Sol Ring" in hand
    Then Alice cannot cast "Test Void" because of cost
    When Alice casts "Sol Ring"
    And the stack resolves
    And Alice casts "Test Void"
    And the stack resolves
    Then Alice controls "Test Void"
    And Alice has {C} in her mana pool

  @cr:106.3 @cr:106.4 @cr:118.3a
  Scenario: A spell can make mana, and what isn't spent stays in the pool
    Given Alice has "Drudge Skeletons" in hand
    And Alice controls "Swamp"
    And Alice has "Dark Ritual" in hand
    When Alice casts "Dark Ritual"
    And the stack resolves
    Then Alice has {B}{B}{B} in her mana pool
    When Alice casts "Drudge Skeletons"
    Then Alice has {B} in her mana pool
    When the stack resolves
    Then Alice controls "Drudge Skeletons"

  @cr:117.3d
  Scenario: Passing hands priority over and keeps the mana
    Given Alice has {G} in her mana pool
    When Alice passes priority
    Then Bob has priority
    And Alice has {G} in her mana pool

  @cr:106.6
  Scenario: Restricted mana keeps its type and pays only for what it allows
    Given Alice controls "Fabrication Foundry"
    And Alice has "Savannah Lions", "Sol Ring" in hand
    When Alice taps "Fabrication Foundry" for {W}
    Then Alice has {W} in her mana pool
    And Alice cannot cast "Savannah Lions" because of cost
    And Alice can cast "Sol Ring"

  @cr:106.12 @cr:106.12a
  Scenario: Only a land's own mana ability taps it for mana
    Given Alice controls "Manabarbs", "Forest", "Island", "Icy Manipulator"
    When Alice activates "Icy Manipulator" targeting "Forest" paying with "Island"
    And the stack resolves
    Then "Forest" is tapped
    And Alice has 19 life
    And "Manabarbs" triggered 1 time

  @cr:107.4a @cr:202.1a
  Scenario: A cost needs its colored symbols matched and its generic part paid
    Given Alice has {R}{R}{G} in her mana pool
    And Alice has "Grizzly Bears", "Savannah Lions", "Hill Giant", "Wall of Ice", "Verduran Enchantress" in hand
    Then Alice can cast "Grizzly Bears"
    And Alice can cast "Wall of Ice"
    And Alice cannot cast "Savannah Lions" because of cost
    And Alice cannot cast "Hill Giant" because of cost
    And Alice cannot cast "Verduran Enchantress" because of cost

  @cr:107.4d @cr:118.5a
  Scenario: A spell that costs nothing is still cast and can be countered
    Given Alice has "Ornithopter" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Ornithopter"
    Then the stack is "Ornithopter"
    When Bob casts "Counterspell" targeting "Ornithopter"
    And the stack resolves
    Then Alice has "Ornithopter" in graveyard

  @cr:107.4e
  Scenario: Either half pays a hybrid symbol, and a third color doesn't
    Given Alice controls "Plains", "Island", "Forest"
    And Alice has 3 "Judge's Familiar" in hand
    When Alice casts "Judge's Familiar" paying with "Island"
    And the stack resolves
    Then "Plains" is untapped
    When Alice casts "Judge's Familiar"
    And the stack resolves
    Then Alice controls 2 "Judge's Familiar"
    And Alice cannot cast "Judge's Familiar" because of cost

  Scenario: A hybrid symbol owed during resolution is paid with whichever half is at hand then
    Given the card:
      """
      CARD Test Toll
      COST 0
      TYPE Sorcery
      SPELL
        may-pay you, [{W/U}]
          gain-life you, 2
      END
      """
    And Alice controls "Island"
    And Alice has "Test Toll" in hand
    When Alice casts "Test Toll"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 22 life
    And "Island" is tapped
