Feature: Return to Dust

  @answered @model-labelled @proves:return-to-dust
  Scenario: After Alice casts Return to Dust targeting Bonesplitter then Seal of Fire, Alice has 2 cards in exile
    Given Alice controls 4 "Plains", "Bonesplitter", "Memnite", "Seal of Fire"
    And Alice has "Return to Dust" in hand
    Then Alice can cast "Return to Dust" targeting "Bonesplitter" then "Seal of Fire"
    And Alice cannot cast "Return to Dust" targeting "Bonesplitter" then "Bonesplitter"
    And Alice cannot cast "Return to Dust" targeting "Plains"
    And Alice can cast "Return to Dust" targeting "Seal of Fire"
    And Alice can cast "Return to Dust" targeting "Bonesplitter" then nothing
    And Alice cannot cast "Return to Dust" targeting "Bonesplitter" then "Plains"
    And Alice can cast "Return to Dust" targeting "Bonesplitter" then "Memnite"
    And Alice cannot cast "Return to Dust" targeting "Bonesplitter" then "Memnite", "Seal of Fire"
    When Alice casts "Return to Dust" targeting "Bonesplitter" then "Seal of Fire"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 2 cards in exile

  @answered @model-labelled @proves:return-to-dust
  Scenario: After Alice casts Return to Dust targeting Circle of Protection: Red then Memnite, Bob has 2 cards in exile by Alice's precombat main phase
    Given Alice controls 4 "Plains"
    And Alice has "Return to Dust" in hand
    And Bob controls "Circle of Protection: Red", "Memnite"
    Then Alice cannot cast "Return to Dust" targeting "Circle of Protection: Red" then "Circle of Protection: Red"
    When Alice casts "Return to Dust" targeting "Circle of Protection: Red" then "Memnite"
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Alice's precombat main phase
    Then Bob has 2 cards in exile

  @answered @model-labelled @proves:return-to-dust
  Scenario: After Alice casts Return to Dust targeting Greed then Darksteel Citadel, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls 4 "Plains"
    And Alice has "Return to Dust" in hand
    And Bob controls "Greed", "Darksteel Citadel"
    When Alice casts "Return to Dust" targeting "Greed" then "Darksteel Citadel"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:return-to-dust
  Scenario: After Alice casts Return to Dust targeting Obsianus Golem then Fountain of Youth, Alice has priority
    Given Alice controls 4 "Plains", "Obsianus Golem"
    And Alice has "Return to Dust" in hand
    And Bob controls "Fountain of Youth"
    When Alice casts "Return to Dust" targeting "Obsianus Golem" then "Fountain of Youth"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
