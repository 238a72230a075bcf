Feature: Sythis, Harvest's Hand

  @proves:sythis-harvests-hand
  Scenario: Its controller's enchantment gives her a life and a card
    Given Alice controls "Sythis, Harvest's Hand", "Mountain"
    And Alice has "Seal of Fire" in hand
    When Alice casts "Seal of Fire"
    And the stack resolves
    Then Alice has 21 life
    And Alice has 1 card in hand
    And Bob has 20 life
    And Bob has 0 cards in hand

  @proves:sythis-harvests-hand
  Scenario: An opponent's enchantment gives nothing
    Given it is Bob's precombat main phase
    And Alice controls "Sythis, Harvest's Hand"
    And Bob controls "Mountain"
    And Bob has "Seal of Fire" in hand
    When Bob casts "Seal of Fire"
    And the stack resolves
    Then "Sythis, Harvest's Hand" triggered 0 times
    And Alice has 20 life
