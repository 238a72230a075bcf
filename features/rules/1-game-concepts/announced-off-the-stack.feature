Feature: X and Phyrexian symbols in mana abilities and special actions

  @cr:107.3d @cr:702.37f
  Scenario: The X of a morph cost is chosen as it is paid, and the permanent's trigger knows it
    Given the card:
      """
      CARD Hidden Horn
      COST 2R
      TYPE Creature
      PT 1/1
      ORACLE Morph {X}{R}
      ORACLE When this creature is turned face up, you gain X life.
      END
      """
    And Alice controls "Hidden Horn", 4 "Mountain"
    And "Hidden Horn" is face down
    Then Alice cannot turn "Hidden Horn" face up with X=4 because of cost
    When Alice turns "Hidden Horn" face up with X=3
    And the stack resolves
    Then Alice has 23 life
    And Alice controls 4 tapped "Mountain"

  @cr:118.13c @cr:701.40b
  Scenario: A manifested card's Phyrexian symbol is paid with life
    Given the card:
      """
      CARD Oil Cub
      COST {G/P}
      TYPE Creature
      PT 1/1
      END
      CARD Dim Call
      COST 0
      TYPE Sorcery
      ORACLE Manifest the top card of your library.
      END
      """
    And Alice has "Dim Call" in hand
    And Alice has "Oil Cub" on top of her library
    When Alice casts "Dim Call"
    And the stack resolves
    And Alice turns "Oil Cub" face up paying with 2 life
    Then Alice has 18 life
    And "Oil Cub" is 1/1

  @cr:107.3a @cr:605.3b
  Scenario: The X of a mana ability is announced when it is activated by itself
    Given the card:
      """
      CARD Old Cistern
      TYPE Land
      ORACLE {T}, Remove X storage counters from this land: Add X mana of any one color.
      END
      """
    And Alice controls "Old Cistern"
    And "Old Cistern" has 3 storage counters
    When Alice taps "Old Cistern" for {G}{G}
    Then "Old Cistern" has 1 storage counter
    And Alice has {G}{G} in her mana pool

  @cr:601.2g
  Scenario: Such an ability counts toward what can be paid, and is used while paying
    Given the card:
      """
      CARD Old Cistern
      TYPE Land
      ORACLE {T}, Remove X storage counters from this land: Add X mana of any one color.
      END
      """
    And Alice controls "Old Cistern"
    And "Old Cistern" has 4 storage counters
    And Alice has "Hill Giant", "Craw Wurm" in hand
    Then Alice cannot cast "Craw Wurm" because of cost
    When Alice casts "Hill Giant" paying with "Old Cistern"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And "Old Cistern" has no counters
