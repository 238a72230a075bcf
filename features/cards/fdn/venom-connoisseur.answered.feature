Feature: Venom Connoisseur

  @answered @model-labelled @proves:venom-connoisseur
  Scenario: After Alice casts Obsianus Golem, Venom Connoisseur does not have deathtouch by Alice's upkeep
    Given Alice controls "Venom Connoisseur", 12 "Forest", "Island"
    And Alice has "Craw Wurm", "Obsianus Golem", "Merfolk of the Pearl Trident" in hand
    And Bob controls "Walking Corpse"
    When Alice casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Venom Connoisseur" has deathtouch
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has deathtouch
    And "Forest" does not have deathtouch
    And "Walking Corpse" does not have deathtouch
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" does not have deathtouch
    When the game advances to Alice's upkeep
    Then "Venom Connoisseur" does not have deathtouch

  @answered @model-labelled @proves:venom-connoisseur
  Scenario: After Alice casts Venom Connoisseur and Bob casts Merfolk of the Pearl Trident, Venom Connoisseur does not have deathtouch
    Given Alice controls 3 "Forest", "Plains"
    And Alice has "Venom Connoisseur", "Circle of Protection: Red" in hand
    And Bob controls "Island"
    And Bob has "Merfolk of the Pearl Trident" in hand
    When Alice casts "Venom Connoisseur"
    And the stack resolves
    And Alice casts "Circle of Protection: Red"
    And the stack resolves
    Then "Venom Connoisseur" does not have deathtouch
    When the game advances to Bob's precombat main phase
    And Bob casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Venom Connoisseur" does not have deathtouch
