Feature: Omen of the Sun

  @answered @model-labelled @proves:omen-of-the-sun
  Scenario: After Alice casts Omen of the Sun and Alice activates Omen of the Sun, Alice controls 6 tapped lands
    Given Alice controls 6 "Plains"
    And Alice has "Omen of the Sun" in hand
    When Alice casts "Omen of the Sun"
    And the stack resolves
    Then Alice controls 2 "Human Soldier Token"
    And Alice has 22 life
    And Alice's "Human Soldier Token" is 1/1
    And Alice can activate "Omen of the Sun"
    And Alice's "Human Soldier Token" is white
    And "Omen of the Sun" has flash
    And Bob controls no "Human Soldier Token"
    And Bob has 20 life
    When Alice activates "Omen of the Sun"
    Then Alice has 1 "Omen of the Sun" in graveyard
    When the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library
    And Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with Alice's "Filler", Alice's "Filler"
    Then Alice controls 6 tapped lands

  @answered @model-labelled @proves:omen-of-the-sun
  Scenario: After Alice activates Omen of the Sun, Alice has Filler on top of her library
    Given Alice controls "Omen of the Sun", 3 "Plains"
    And Alice has "Grizzly Bears", "Merfolk of the Pearl Trident" on top of her library
    When Alice activates "Omen of the Sun"
    And the stack resolves
    And Alice answers "scry" with "Grizzly Bears", "Merfolk of the Pearl Trident"
    And Alice answers "order-cards" with "Merfolk of the Pearl Trident", "Grizzly Bears"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:omen-of-the-sun
  Scenario: After Alice activates Omen of the Sun, Alice is asked scry
    Given it is Bob's precombat main phase
    And Alice controls "Omen of the Sun", 3 "Plains"
    When Alice activates "Omen of the Sun"
    And the stack resolves
    Then Alice is asked "scry"
