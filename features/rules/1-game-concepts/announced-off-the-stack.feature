Feature: X and Phyrexian symbols in mana abilities and special actions

  @cr:107.3d @cr:702.37f
  Scenario: The X of a morph cost is chosen as it is paid, and the permanent's trigger knows it
    Given Alice controls "Warbreak Trumpeter", 7 "Mountain"
    And "Warbreak Trumpeter" is face down
    Then Alice cannot turn "Warbreak Trumpeter" face up with X=4 because of cost
    When Alice turns "Warbreak Trumpeter" face up with X=3
    And the stack resolves
    Then Alice controls 3 "Goblin"
    And Alice controls 7 tapped "Mountain"

  @cr:118.13c @cr:701.40b
  Scenario: A manifested card's Phyrexian symbol is paid with life
    Given Alice controls 2 "Plains", "Swamp"
    And Alice has "Soul Summons" in hand
    And Alice has "Vault Skirge" on top of her library
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice turns "Vault Skirge" face up paying with "Swamp", 2 life
    Then Alice has 18 life
    And "Vault Skirge" is 1/1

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
