Feature: Kykar, Zephyr Awakener

  @answered @model-labelled @proves:kykar-zephyr-awakener
  Scenario: After Alice casts Bonesplitter, Alice's Spirit Token has flying by Bob's precombat main phase
    Given Alice controls "Kykar, Zephyr Awakener", "Firdoch Core", "Hill Giant"
    And Alice has "Fountain of Youth", "Bonesplitter" in hand
    And "Hill Giant" is owned by Bob
    Then "Kykar, Zephyr Awakener" has flying
    When Alice casts "Fountain of Youth"
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    And the stack resolves
    Then Bob has 1 "Hill Giant" in exile
    When Alice casts "Bonesplitter"
    And the game advances to Bob's precombat main phase
    Then Alice controls 1 "Spirit Token"
    And Bob controls 1 "Hill Giant"
    And Alice's "Spirit Token" is 1/1
    And Alice's "Spirit Token" is white
    And Bob controls no "Spirit Token"
    And Alice's "Spirit Token" has flying

  @answered @model-labelled @proves:kykar-zephyr-awakener
  Scenario: After Alice casts Greed, Alice controls 1 Hill Giant by Alice's end step
    Given Alice controls "Kykar, Zephyr Awakener", "Merfolk of the Pearl Trident", "Hill Giant", 4 "Swamp"
    And Alice has "Greed" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Greed"
    And Alice answers "mode" with 1
    Then Alice cannot answer "target" with "Kykar, Zephyr Awakener"
    And Alice cannot answer "target" with "Swamp"
    And Alice cannot answer "target" with "Scathe Zombies"
    When Alice answers "target" with "Hill Giant"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:kykar-zephyr-awakener
  Scenario: After Alice casts Savannah Lions, Alice controls no Spirit Token
    Given Alice controls "Kykar, Zephyr Awakener", "Wall of Stone", 5 "Plains"
    And Alice has "Savannah Lions", "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And Alice answers "mode" with 1
    And the stack resolves
    And Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice controls no "Spirit Token"

  @answered @model-labelled @proves:kykar-zephyr-awakener
  Scenario: After Bob casts Holy Strength targeting Isamaru, Hound of Konda, Alice controls no Spirit Token
    Given it is Bob's precombat main phase
    And Alice controls "Kykar, Zephyr Awakener"
    And Bob controls "Plains", "Isamaru, Hound of Konda"
    And Bob has "Holy Strength" in hand
    When Bob casts "Holy Strength" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice controls no "Spirit Token"

  @answered @model-labelled @proves:kykar-zephyr-awakener
  Scenario: After Alice casts Shock targeting Kykar, Zephyr Awakener, Alice controls 1 Savannah Lions by Bob's end step
    Given it is Bob's precombat main phase
    And Alice controls "Kykar, Zephyr Awakener", "Savannah Lions", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Kykar, Zephyr Awakener"
    And Alice answers "mode" with 1
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls 1 "Savannah Lions"

  @answered @model-labelled @proves:kykar-zephyr-awakener
  Scenario: After Alice casts Tarfire targeting Alice's Spirit Token, Kykar, Zephyr Awakener triggered 3 times by Bob's end step
    Given Alice controls "Kykar, Zephyr Awakener", 2 "Mountain"
    And Alice has 2 "Tarfire" in hand
    When Alice casts "Tarfire" targeting Bob
    And the stack resolves
    And Alice casts "Tarfire" targeting Alice's "Spirit Token"
    And Alice answers "mode" with 1
    And the game advances to Bob's end step
    Then "Kykar, Zephyr Awakener" triggered 3 times
