Feature: Glarb, Calamity's Augur

  @answered @model-labelled @proves:glarb-calamitys-augur
  Scenario: After Alice activates Glarb, Calamity's Augur, Alice cannot answer surveil with Alice's Filler in library
    Given Alice controls "Glarb, Calamity's Augur"
    And Alice has "Taiga", "Swamp" on top of her library
    And Bob has "Swamp" on top of his library
    Then Bob cannot see "Taiga" in library
    And Alice cannot see Bob's "Swamp" in library
    And Alice cannot see Alice's "Swamp" in library
    And "Glarb, Calamity's Augur" has deathtouch
    And Alice can play "Taiga" in library
    And Alice can activate "Glarb, Calamity's Augur"
    When Alice activates "Glarb, Calamity's Augur"
    Then "Glarb, Calamity's Augur" is tapped
    When the stack resolves
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with Alice's "Swamp" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library

  @answered @model-labelled @proves:glarb-calamitys-augur
  Scenario: After Alice activates Glarb, Calamity's Augur, Alice can cast Hill Giant in library using Glarb, Calamity's Augur
    Given Alice controls "Glarb, Calamity's Augur", "Plains", 2 "Mountain", "Forest"
    And Alice has 2 "Grizzly Bears", "Hill Giant" on top of her library
    Then Alice cannot cast "Grizzly Bears" in library
    When Alice activates "Glarb, Calamity's Augur"
    And the stack resolves
    And Alice answers "surveil" with "Grizzly Bears", "Grizzly Bears"
    Then Alice can cast "Hill Giant" in library using "Glarb, Calamity's Augur"

  @answered @model-labelled @proves:glarb-calamitys-augur
  Scenario: After Alice activates Glarb, Calamity's Augur, Alice is asked surveil
    Given it is Bob's precombat main phase
    And Alice controls "Glarb, Calamity's Augur"
    When Alice activates "Glarb, Calamity's Augur"
    And the stack resolves
    Then Alice is asked "surveil"

  @answered @model-labelled @proves:glarb-calamitys-augur
  Scenario: Alice cannot cast Pearled Unicorn in library using Glarb, Calamity's Augur
    Given Alice controls "Glarb, Calamity's Augur", "Plains", 2 "Mountain"
    And Alice has "Pearled Unicorn" on top of her library
    Then Alice cannot cast "Pearled Unicorn" in library using "Glarb, Calamity's Augur"
