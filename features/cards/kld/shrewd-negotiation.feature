@proves:shrewd-negotiation
Feature: Shrewd Negotiation

  Scenario: Her artifact is traded for his creature, for good
    Given Alice controls "Sol Ring", "Mox Jet", "Grizzly Bears"
    And Bob controls "Hill Giant", "Jayemdae Tome", "Forest"
    And Alice has "Shrewd Negotiation" in hand
    And Alice has {C}{C}{C}{C}{U} in her mana pool
    Then Alice cannot cast "Shrewd Negotiation" targeting "Grizzly Bears", "Hill Giant" because of target
    And Alice cannot cast "Shrewd Negotiation" targeting "Jayemdae Tome", "Hill Giant" because of target
    And Alice cannot cast "Shrewd Negotiation" targeting "Sol Ring", "Mox Jet" because of target
    And Alice cannot cast "Shrewd Negotiation" targeting "Sol Ring", "Forest" because of target
    When Alice casts "Shrewd Negotiation" targeting "Sol Ring", "Hill Giant"
    And the stack resolves
    And the turn ends
    Then Alice controls "Hill Giant"
    And Bob controls "Sol Ring"

  @ruling
  Scenario: Equipment changes hands without moving, and can then be equipped
    Given Alice controls "Servo", "Grizzly Bears"
    And Bob controls "Hill Giant", "Torch Gauntlet"
    And "Torch Gauntlet" is attached to "Hill Giant"
    And Alice has "Shrewd Negotiation" in hand
    And Alice has {C}{C}{C}{C}{C}{C}{U} in her mana pool
    When Alice casts "Shrewd Negotiation" targeting "Servo", "Torch Gauntlet"
    And the stack resolves
    Then Alice controls "Torch Gauntlet"
    And "Hill Giant" is 5/3
    And Alice can equip "Torch Gauntlet" to "Grizzly Bears"

  @ruling @cr:701.12a
  Scenario: With one target illegal nothing is exchanged
    Given Alice controls "Sol Ring"
    And Bob controls "Hill Giant"
    And Alice has "Shrewd Negotiation" in hand
    And Bob has "Blossoming Defense" in hand
    And Alice has {C}{C}{C}{C}{U} in her mana pool
    And Bob has {G} in his mana pool
    When Alice casts "Shrewd Negotiation" targeting "Sol Ring", "Hill Giant"
    And Bob casts "Blossoming Defense" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls "Sol Ring"
    And Bob controls "Hill Giant"

  @proves:shrewd-negotiation
  Scenario: A creature of her own is no second target
    Given Alice controls 5 "Island", "Glasses of Urza", "Grizzly Bears"
    And Alice has "Shrewd Negotiation" in hand
    And Bob controls "Hill Giant"
    Then Alice can cast "Shrewd Negotiation" targeting "Glasses of Urza", "Hill Giant"
    And Alice cannot cast "Shrewd Negotiation" targeting "Glasses of Urza", "Grizzly Bears" because of target
