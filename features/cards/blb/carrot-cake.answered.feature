Feature: Carrot Cake

  @answered @model-labelled @proves:carrot-cake
  Scenario: After Alice casts Carrot Cake and Alice activates Claws of Gix, Alice has Filler on top of her library
    Given Alice controls 3 "Plains", "Claws of Gix", "Forest"
    And Alice has "Carrot Cake" in hand
    And Alice has "Savannah Lions", "Forest", "Grizzly Bears" on top of her library
    When the game advances to Alice's precombat main phase
    And Alice casts "Carrot Cake"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with "Grizzly Bears" in library
    When Alice answers "scry" with Alice's "Forest"
    Then Alice's "Rabbit Token" is 1/1
    And Alice's "Rabbit Token" is white
    And Alice can activate "Carrot Cake"
    And Alice has "Grizzly Bears" on top of her library
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Carrot Cake"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Grizzly Bears"
    Then Alice controls 2 "Rabbit Token"
    And Bob controls no "Rabbit Token"
    And Alice has "Filler" on top of her library

  @answered @model-labelled @proves:carrot-cake
  Scenario: After Alice activates Carrot Cake, Bob has 20 life
    Given Alice controls "Carrot Cake", 2 "Plains"
    When Alice activates "Carrot Cake"
    Then Alice has 1 "Carrot Cake" in graveyard
    When the stack resolves
    And Alice answers "scry" with nothing
    Then Alice has 23 life
    And Alice's "Rabbit Token" is 1/1
    And Alice's "Rabbit Token" is white
    And Alice controls 2 tapped lands
    And Bob has 20 life

  @answered @model-labelled @proves:carrot-cake
  Scenario: Alice cannot activate Carrot Cake
    Given Alice controls tapped "Carrot Cake", 2 "Plains"
    Then Alice cannot activate "Carrot Cake"

  @answered @model-labelled @proves:carrot-cake
  Scenario: After Alice activates Carrot Cake, Alice is asked scry
    Given it is Bob's precombat main phase
    And Alice controls "Carrot Cake", 2 "Plains"
    When Alice activates "Carrot Cake"
    And the stack resolves
    Then Alice is asked "scry"

  @answered @model-labelled @proves:carrot-cake
  Scenario: After Alice casts Carrot Cake, Alice has priority
    Given Alice controls 2 "Plains"
    And Alice has "Carrot Cake" in hand
    When Alice casts "Carrot Cake"
    And the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    Then Alice has priority

  @answered @model-labelled @proves:carrot-cake
  Scenario: After Alice activates Claws of Gix, Carrot Cake triggered 0 times
    Given Alice controls "Carrot Cake", "Swamp", "Claws of Gix"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Swamp"
    Then "Carrot Cake" triggered 0 times
    And Alice has priority
