Feature: Sai, Master Thopterist

  @answered @model-labelled @proves:sai-master-thopterist
  Scenario: After Alice casts Sai, Master Thopterist and Alice activates Sai, Master Thopterist, Bob has 0 cards in hand
    Given Alice controls 11 "Island"
    And Alice has "Sai, Master Thopterist", "Obsianus Golem" in hand
    When Alice casts "Sai, Master Thopterist"
    And the stack resolves
    Then Alice cannot activate "Sai, Master Thopterist"
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice can activate "Sai, Master Thopterist"
    And Alice's "Thopter Token" is 1/1
    And Alice controls 1 "Thopter Token"
    And Bob controls no "Thopter Token"
    And Alice's "Thopter Token" is a creature
    And Alice's "Thopter Token" has flying
    When Alice activates "Sai, Master Thopterist"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice controls 11 tapped lands
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:sai-master-thopterist
  Scenario: After Alice casts Sai, Master Thopterist and Alice casts Grizzly Bears, Alice controls no Thopter Token
    Given Alice controls 4 "Island", "Forest", "Memnite"
    And Alice has "Sai, Master Thopterist", "Grizzly Bears" in hand
    When Alice casts "Sai, Master Thopterist"
    And the stack resolves
    Then Alice cannot activate "Sai, Master Thopterist"
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls no "Thopter Token"

  @answered @model-labelled @proves:sai-master-thopterist
  Scenario: After Bob casts Ornithopter, Alice controls no Thopter Token
    Given it is Bob's precombat main phase
    And Alice controls "Sai, Master Thopterist"
    And Bob has "Ornithopter" in hand
    When Bob casts "Ornithopter"
    And the stack resolves
    Then Alice controls no "Thopter Token"
