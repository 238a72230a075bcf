@proves:torrential-gearhulk
Feature: Torrential Gearhulk

  Scenario: On the opponent's turn it casts one of her instants for free, which is then exiled
    Given it is Bob's precombat main phase
    And Alice has "Lightning Bolt", "Fog", "Fumigate" in graveyard
    And Bob has "Terror" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{U}{U}{R} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    Then Alice is asked "target" with options "Lightning Bolt", "Fog"
    When Alice answers "target" with "Lightning Bolt"
    And Alice answers "may" with yes
    And Alice answers "target" with Bob
    Then Bob has 17 life
    And Alice has "Lightning Bolt" in exile
    And Alice has {R} in her mana pool

  @ruling
  Scenario: Declined, the card stays and can't be cast later
    Given Alice has "Lightning Bolt" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{U}{U}{R} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Lightning Bolt" in graveyard
    And Alice cannot cast "Lightning Bolt" in graveyard

  Scenario: A countered spell is exiled too, and other cards are not
    Given Alice has "Fog" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Bob has "Counterspell" in hand
    And Alice has {C}{C}{C}{C}{U}{U} in her mana pool
    And Bob has {U}{U} in his mana pool
    When Alice casts "Torrential Gearhulk"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Counterspell" targeting "Fog"
    And the stack resolves
    Then Alice has "Fog" in exile
    And Bob has "Counterspell" in graveyard

  Scenario: It can flash back a counterspell
    Given Bob has "Lightning Bolt" in hand
    And Alice has "Counterspell" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Bob has {R} in his mana pool
    And Alice has {C}{C}{C}{C}{U}{U} in her mana pool
    When Bob casts "Lightning Bolt" targeting Alice
    And Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 20 life
    And Alice has "Counterspell" in exile
    And Bob has "Lightning Bolt" in graveyard

  @ruling
  Scenario: X is zero
    Given Alice has "Howl from Beyond" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Torrential Gearhulk" is 5/6
    And Alice has "Howl from Beyond" in exile
    And Alice has {C}{C}{C} in her mana pool

  @ruling
  Scenario: An additional cost is still paid
    Given Alice has "Incendiary Sabotage" in graveyard
    And Alice controls "Sol Ring"
    And Bob controls "Hill Giant"
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "sacrifice" with "Sol Ring"
    Then Alice has "Sol Ring" in graveyard
    And Bob has "Hill Giant" in graveyard
    And Alice has "Incendiary Sabotage" in exile

  @ruling
  Scenario: A card limited to combat can't be cast outside it
    Given Alice has "False Orders" in graveyard
    And Bob controls "Hill Giant"
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    Then Alice has "False Orders" in graveyard
    And Alice was never asked "may"

  Scenario: A spell that goes to its owner's hand is not exiled
    Given Alice has "Fog" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Bob controls 2 "Island"
    And Bob has "Unsubstantiate" in hand
    And Alice has {C}{C}{C}{C}{U}{U}{G} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Unsubstantiate" targeting "Fog"
    And the stack resolves
    Then Alice has "Fog" in hand
    When Alice casts "Fog"
    And the stack resolves
    Then Alice has "Fog" in graveyard

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Torrential Gearhulk"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Torrential Gearhulk" triggered 0 times

  Scenario: A split card is an instant card, and its sorcery half can be cast
    Given Alice has "Hustle // Bustle" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "mode" with 2
    Then "Torrential Gearhulk" is 7/8
    And Alice has "Hustle // Bustle" in exile

  Scenario: The spell is exiled even if the Gearhulk is gone
    Given Alice has "Fog" in graveyard
    And Alice has "Torrential Gearhulk" in hand
    And Bob has "Shatter" in hand
    And Alice has {C}{C}{C}{C}{U}{U} in her mana pool
    And Bob has {C}{R} in his mana pool
    When Alice casts "Torrential Gearhulk"
    And the top of the stack resolves
    And Bob casts "Shatter" targeting "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Torrential Gearhulk" in graveyard
    And Alice has "Fog" in exile

  Scenario: A cost increase is still paid
    Given Alice has "Fog" in graveyard
    And Bob controls "Trinisphere"
    And Alice has "Torrential Gearhulk" in hand
    And Alice has {C}{C}{C}{C}{C}{C}{C}{U}{U} in her mana pool
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Fog" in exile
    And Alice has no mana in her mana pool
