Feature: Squad Rallier

  @answered @model-labelled @proves:squad-rallier
  Scenario: After Alice activates Squad Rallier, Alice did not look at Hill Giant
    Given Alice controls "Squad Rallier", 3 "Plains"
    And Alice has "Savannah Lions", "Giant Spider", 2 "Craw Wurm", "Air Elemental" on top of her library
    And Bob has "Hill Giant" on top of his library
    Then Alice can activate "Squad Rallier"
    When Alice activates "Squad Rallier"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Craw Wurm" in library
    When Alice answers "choose" with "Savannah Lions"
    Then Alice has "Air Elemental" on top of her library
    And Alice looked at "Savannah Lions"
    And Alice controls 3 tapped lands
    And Alice has 0 cards in exile
    And "Savannah Lions" was revealed
    And Bob has "Hill Giant" on top of his library
    And Bob did not look at "Savannah Lions"
    And Alice did not look at "Air Elemental"
    And Alice did not look at "Hill Giant"

  @answered @model-labelled @proves:squad-rallier
  Scenario: After Alice activates Squad Rallier, Alice looked at Grizzly Bears
    Given Alice controls "Squad Rallier", 3 "Plains"
    And Alice has "Walking Corpse", 2 "Hill Giant", "Grizzly Bears" on top of her library
    When Alice activates "Squad Rallier"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Hill Giant" in library
    When Alice answers "choose" with "Walking Corpse"
    Then Alice looked at "Grizzly Bears"

  @answered @model-labelled @proves:squad-rallier
  Scenario: After Alice activates Squad Rallier, Alice has Filler on top of her library
    Given it is Bob's precombat main phase
    And Alice controls "Squad Rallier", 3 "Plains"
    And Alice has "Merfolk of the Pearl Trident" on top of her library
    When Alice activates "Squad Rallier"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:squad-rallier
  Scenario: After Alice activates Squad Rallier, Alice cannot answer choose with Alice's Filler in library
    Given Alice controls "Squad Rallier", 3 "Plains"
    And Alice has "Giant Spider", "Grizzly Bears" on top of her library
    When Alice activates "Squad Rallier"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with Alice's "Filler" in library

  @answered @model-labelled @proves:squad-rallier
  Scenario: After Alice activates Squad Rallier, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Squad Rallier", 3 "Plains"
    And Alice has "Pearled Unicorn", "Savannah Lions" on top of her library
    When Alice activates "Squad Rallier"
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    When Alice answers "choose" with "Savannah Lions"
    Then Bob has priority
