Feature: Battle at the Helvault

  @answered @model-labelled @proves:battle-at-the-helvault
  Scenario: After Alice casts Battle at the Helvault, Alice's Avacyn has indestructible by Alice's precombat main phase
    Given Alice controls 6 "Plains", "Craw Wurm", "Savannah Lions"
    And Alice has "Battle at the Helvault" in hand
    And Bob controls "Pearled Unicorn", "Savannah Lions"
    When Alice casts "Battle at the Helvault"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Pearled Unicorn", Alice's "Savannah Lions"
    And Alice cannot answer "target" with "Battle at the Helvault"
    And Alice cannot answer "target" with "Plains"
    When Alice answers "target" with "Pearled Unicorn", Alice's "Savannah Lions"
    Then Alice has 1 "Savannah Lions" in exile
    When the game advances to Alice's precombat main phase
    Then Alice is asked "target"
    And Alice can answer "target" with "Craw Wurm", Bob's "Savannah Lions"
    And Alice cannot answer "target" with "Battle at the Helvault"
    And Alice cannot answer "target" with "Plains"
    When Alice answers "target" with "Craw Wurm", Bob's "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Craw Wurm" in exile
    When the stack resolves
    Then Alice controls 1 "Avacyn"
    And Alice's "Avacyn" is 8/8
    And Alice's "Avacyn" is white
    And Alice has 0 cards in exile
    And Bob controls no "Avacyn"
    And Alice's "Avacyn" is legendary
    And Alice's "Avacyn" is an Angel
    And Alice's "Avacyn" has flying
    And Alice's "Avacyn" has vigilance
    And Alice's "Avacyn" has indestructible

  @answered @model-labelled @proves:battle-at-the-helvault
  Scenario: After Alice casts Battle at the Helvault, Alice is asked target by Alice's precombat main phase
    Given Alice controls 6 "Plains", "Clue Token of Thraben Inspector", "Grizzly Bears"
    And Alice has "Battle at the Helvault" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Battle at the Helvault"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with "Grizzly Bears", "Obsianus Golem"
    And the game advances to Alice's precombat main phase
    Then Alice is asked "target"
