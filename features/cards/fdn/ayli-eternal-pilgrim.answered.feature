Feature: Ayli, Eternal Pilgrim

  @answered @model-labelled @proves:ayli-eternal-pilgrim
  Scenario: After Alice activates ability 1 of Ayli, Eternal Pilgrim, Bob has 20 life
    Given Alice controls "Ayli, Eternal Pilgrim", 3 "Plains", "Swamp", "Grizzly Bears"
    And Alice has 29 life
    Then Alice cannot activate ability 2 of "Ayli, Eternal Pilgrim"
    And "Ayli, Eternal Pilgrim" has deathtouch
    When Alice activates ability 1 of "Ayli, Eternal Pilgrim"
    Then Alice has 1 "Grizzly Bears" in graveyard
    When the stack resolves
    Then Alice has 31 life
    And Alice cannot activate ability 2 of "Ayli, Eternal Pilgrim"
    And Alice controls 1 tapped land
    And Bob has 20 life

  @answered @model-labelled @proves:ayli-eternal-pilgrim
  Scenario: After Alice casts Ayli, Eternal Pilgrim and Alice activates ability 1 of Ayli, Eternal Pilgrim, Alice has 21 life
    Given Alice controls 2 "Plains", "Swamp", "Grizzly Bears", "Savannah Lions"
    And Alice has "Ayli, Eternal Pilgrim" in hand
    When Alice casts "Ayli, Eternal Pilgrim"
    And the stack resolves
    Then Alice can activate ability 1 of "Ayli, Eternal Pilgrim"
    When Alice activates ability 1 of "Ayli, Eternal Pilgrim"
    Then Alice cannot answer "sacrifice" with "Ayli, Eternal Pilgrim"
    And Alice cannot answer "sacrifice" with "Plains"
    When Alice answers "sacrifice" with "Savannah Lions"
    And the stack resolves
    Then Alice has 21 life

  @answered @model-labelled @proves:ayli-eternal-pilgrim
  Scenario: After Alice activates ability 1 of Ayli, Eternal Pilgrim, Alice cannot activate ability 2 of Ayli, Eternal Pilgrim because of cost
    Given Alice controls "Ayli, Eternal Pilgrim", 3 "Plains", "Swamp", "Ancient Brontodon", "Savannah Lions", "Craw Wurm"
    Then Alice can activate ability 1 of "Ayli, Eternal Pilgrim"
    When Alice activates ability 1 of "Ayli, Eternal Pilgrim"
    And Alice answers "sacrifice" with "Ancient Brontodon"
    And Alice activates ability 1 of "Ayli, Eternal Pilgrim"
    And Alice answers "sacrifice" with "Savannah Lions"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Ayli, Eternal Pilgrim" because of cost

  @answered @model-labelled @proves:ayli-eternal-pilgrim
  Scenario: After Alice casts Ayli, Eternal Pilgrim and Alice activates ability 2 of Ayli, Eternal Pilgrim, Alice has 1 Ayli, Eternal Pilgrim in exile by Alice's precombat main phase
    Given Alice controls 2 "Plains", 3 "Swamp", "Hill Giant"
    And Alice has "Ayli, Eternal Pilgrim" in hand
    And Alice has 30 life
    When Alice casts "Ayli, Eternal Pilgrim"
    And the stack resolves
    Then Alice can activate ability 2 of "Ayli, Eternal Pilgrim"
    And Alice cannot activate ability 2 of "Ayli, Eternal Pilgrim" targeting Alice's tapped "Plains"
    When Alice activates ability 2 of "Ayli, Eternal Pilgrim" targeting "Ayli, Eternal Pilgrim"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Ayli, Eternal Pilgrim" in exile
