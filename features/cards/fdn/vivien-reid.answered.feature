Feature: Vivien Reid

  @answered @model-labelled @proves:vivien-reid
  Scenario: After Alice activates ability 3 of Vivien Reid and Alice activates ability 1 of Vivien Reid, Alice has Filler on top of her library
    Given Alice controls "Vivien Reid", "Obsianus Golem"
    And Alice has "Obsianus Golem", 4 "Grizzly Bears", "Merfolk of the Pearl Trident", "Scathe Zombies", "Craw Wurm" on top of her library
    And Bob controls "Scryb Sprites"
    And Bob has "Craw Wurm", "Pearled Unicorn" on top of his library
    And "Vivien Reid" has 15 loyalty
    Then Alice can activate ability 3 of "Vivien Reid"
    When Alice activates ability 3 of "Vivien Reid"
    And the game advances to Alice's precombat main phase
    Then Alice's "Obsianus Golem" is 6/8
    And Alice's "Obsianus Golem" has indestructible
    And "Vivien Reid" does not have indestructible
    And Alice's "Obsianus Golem" has vigilance
    And Alice's "Obsianus Golem" has trample
    When Alice activates ability 1 of "Vivien Reid"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice looked at "Grizzly Bears"
    And Alice has no "Grizzly Bears" in exile
    And "Grizzly Bears" was revealed
    And Bob did not look at "Grizzly Bears"
    And Alice did not look at "Merfolk of the Pearl Trident"
    And Alice did not look at "Pearled Unicorn"
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Merfolk of the Pearl Trident" in hand
    And Alice cannot activate ability 2 of "Vivien Reid" targeting "Vivien Reid"
    And Alice can activate ability 2 of "Vivien Reid" targeting Alice's "Obsianus Golem"
    And Alice can activate ability 2 of "Vivien Reid" targeting "Scryb Sprites"
    When Alice activates ability 2 of "Vivien Reid" targeting "Scryb Sprites"
    And the game advances to Alice's precombat main phase
    Then "Vivien Reid" has 5 loyalty counters
    And Bob has 1 "Scryb Sprites" in graveyard
    When Alice activates ability 1 of "Vivien Reid"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:vivien-reid
  Scenario: After Alice activates ability 1 of Vivien Reid, Alice looked at Plains
    Given Alice controls "Vivien Reid", "Craw Wurm"
    And Alice has "Bump in the Night", "Craw Wurm", 2 "Grizzly Bears", "Plains", "Nyxborn Courser" on top of her library
    And Bob has 2 "Merfolk of the Pearl Trident" on top of his library
    Then Alice cannot activate ability 2 of "Vivien Reid"
    When the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Vivien Reid"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Nyxborn Courser" in library
    And Alice cannot answer "choose" with "Merfolk of the Pearl Trident" in library
    And Alice can answer "choose" with "Plains" in library
    When Alice answers "choose" with Alice's "Craw Wurm"
    Then Alice looked at "Plains"

  @answered @model-labelled @proves:vivien-reid
  Scenario: After Alice activates ability 1 of Vivien Reid, Alice cannot answer choose with Alice's Filler in library
    Given Alice controls "Vivien Reid"
    And Alice has "Ancient Brontodon", "Ornithopter" on top of her library
    When Alice activates ability 1 of "Vivien Reid"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with Alice's "Filler" in library

  @answered @model-labelled @proves:vivien-reid
  Scenario: Alice can activate ability 2 of Vivien Reid
    Given Alice controls "Vivien Reid", "Nyxborn Courser"
    Then Alice can activate ability 2 of "Vivien Reid"

  @answered @model-labelled @proves:vivien-reid
  Scenario: After Alice activates ability 1 of Vivien Reid, Alice has priority
    Given Alice controls "Vivien Reid"
    And Alice has "Pearled Unicorn", "Obsianus Golem" on top of her library
    When Alice activates ability 1 of "Vivien Reid"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Obsianus Golem"
    Then Alice has priority
