Feature: Isareth the Awakener

  @answered @model-labelled @proves:isareth-the-awakener
  Scenario: After Alice attacks with Isareth the Awakener, Ancient Brontodon, Alice has 1 Merfolk of the Pearl Trident in graveyard
    Given Alice controls "Isareth the Awakener", 9 "Swamp", "Ancient Brontodon"
    And Alice has "Merfolk of the Pearl Trident" in graveyard
    Then "Isareth the Awakener" has deathtouch
    When Alice attacks with "Isareth the Awakener", "Ancient Brontodon"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "x-value"
    And Alice can answer "x-value" with 9
    When Alice answers "x-value" with 9
    Then Alice has 1 "Merfolk of the Pearl Trident" in graveyard
    And Alice has priority

  @answered @model-labelled @proves:isareth-the-awakener
  Scenario: After Alice attacks with Isareth the Awakener, Bob has 1 Craw Wurm in graveyard
    Given Alice controls "Isareth the Awakener", 5 "Swamp", "Island"
    And Bob has "Craw Wurm" in graveyard
    When Alice attacks with "Isareth the Awakener"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 6
    Then Bob has 1 "Craw Wurm" in graveyard
    And Alice has priority

  @answered @model-labelled @proves:isareth-the-awakener
  Scenario: After Alice attacks with Isareth the Awakener, Hill Giant has 1 corpse counters
    Given Alice controls "Isareth the Awakener", 4 "Swamp"
    And Alice has "Hill Giant" in graveyard
    When Alice attacks with "Isareth the Awakener"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 4
    Then Alice controls 1 "Hill Giant"
    And "Hill Giant" has 1 corpse counters
    And Alice has priority

  @answered @model-labelled @proves:isareth-the-awakener
  Scenario: After Alice attacks with Isareth the Awakener, Alice has 1 Fountain of Youth in graveyard
    Given Alice controls "Isareth the Awakener", "Island"
    And Alice has "Tome Scour" in hand
    And Alice has "Fountain of Youth" in graveyard
    When Alice casts "Tome Scour" targeting Bob
    And Alice attacks with "Isareth the Awakener"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 1 "Fountain of Youth" in graveyard
    And Alice has priority

  @answered @model-labelled @proves:isareth-the-awakener
  Scenario: After Alice attacks with Isareth the Awakener, Alice has priority
    Given Alice controls "Isareth the Awakener"
    When Alice attacks with "Isareth the Awakener"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority

  @answered @model-labelled @proves:isareth-the-awakener
  Scenario: After Alice attacks with Isareth the Awakener, Memnite and Bob casts Murder, Isareth the Awakener triggered 2 times
    Given Alice controls "Isareth the Awakener", 6 "Swamp", "Memnite"
    And Alice has "Craw Wurm" in graveyard
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice attacks with "Isareth the Awakener", "Memnite"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 6
    And the game advances to Alice's precombat main phase
    And Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 "Craw Wurm" in exile
    And "Isareth the Awakener" triggered 2 times
