Feature: Eaten Alive

  @answered @model-labelled @proves:eaten-alive
  Scenario: After Alice casts Eaten Alive choosing mode 2 targeting Grizzly Bears, Alice controls 5 tapped lands
    Given Alice controls 5 "Swamp"
    And Alice has "Eaten Alive" in hand
    And Bob controls "Grizzly Bears"
    Then Alice can cast "Eaten Alive" choosing mode 2 targeting "Grizzly Bears"
    And Alice cannot cast "Eaten Alive" choosing mode 1
    And Alice cannot cast "Eaten Alive" choosing mode 2 targeting "Swamp"
    When Alice casts "Eaten Alive" choosing mode 2 targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in exile
    And Alice controls 5 tapped lands

  @answered @model-labelled @proves:eaten-alive
  Scenario: After Alice casts Eaten Alive choosing mode 1 targeting Grizzly Bears, Alice has 1 Grizzly Bears in exile by Alice's precombat main phase
    Given Alice controls "Swamp", "Grizzly Bears", "Air Elemental", "Jace Beleren"
    And Alice has "Eaten Alive" in hand
    Then Alice can cast "Eaten Alive" choosing mode 1 targeting "Jace Beleren"
    When Alice casts "Eaten Alive" choosing mode 1 targeting "Grizzly Bears"
    And Alice answers "sacrifice" with "Air Elemental"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Grizzly Bears" in exile
