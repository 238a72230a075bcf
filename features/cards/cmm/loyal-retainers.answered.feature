Feature: Loyal Retainers

  @answered @model-labelled @proves:loyal-retainers
  Scenario: After Alice activates Loyal Retainers targeting Alice's Isamaru, Hound of Konda in graveyard, Alice controls 1 Isamaru, Hound of Konda
    Given Alice controls "Loyal Retainers"
    And Alice has "Isamaru, Hound of Konda" in graveyard
    And Bob has "Isamaru, Hound of Konda" in graveyard
    Then Alice can activate "Loyal Retainers" targeting Alice's "Isamaru, Hound of Konda" in graveyard
    And Alice cannot activate "Loyal Retainers" targeting Bob's "Isamaru, Hound of Konda" in graveyard
    When Alice activates "Loyal Retainers" targeting Alice's "Isamaru, Hound of Konda" in graveyard
    Then Alice has 1 "Loyal Retainers" in graveyard
    When the stack resolves
    Then Alice controls 1 "Isamaru, Hound of Konda"

  @answered @model-labelled @proves:loyal-retainers
  Scenario: Alice cannot activate Loyal Retainers targeting Obsianus Golem in graveyard by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Loyal Retainers"
    And Alice has "Obsianus Golem", "Isamaru, Hound of Konda" in graveyard
    Then Alice cannot activate "Loyal Retainers"
    When the game advances to Alice's precombat main phase
    Then Alice cannot activate "Loyal Retainers" targeting "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:loyal-retainers
  Scenario: Alice cannot activate Loyal Retainers targeting Jace Beleren in graveyard by Alice's precombat main phase
    Given it is Alice's end step
    And Alice controls "Loyal Retainers"
    And Alice has "Jace Beleren", "Isamaru, Hound of Konda" in graveyard
    Then Alice cannot activate "Loyal Retainers"
    When the game advances to Alice's precombat main phase
    Then Alice cannot activate "Loyal Retainers" targeting "Jace Beleren" in graveyard

  @answered @model-labelled @proves:loyal-retainers
  Scenario: After Alice casts Loyal Retainers and Alice attacks with Grizzly Bears, Alice cannot activate Loyal Retainers
    Given Alice controls 3 "Plains", "Grizzly Bears"
    And Alice has "Loyal Retainers" in hand
    And Alice has "Barktooth Warbeard" in graveyard
    When Alice casts "Loyal Retainers"
    And Alice attacks with "Grizzly Bears"
    Then Alice cannot activate "Loyal Retainers"
