Feature: Grand Abolisher

  @answered @model-labelled @proves:grand-abolisher
  Scenario: Bob can tap Firdoch Core for {W} by Bob's precombat main phase
    Given Alice controls "Grand Abolisher"
    And Bob controls "Firdoch Core"
    Then Bob cannot tap "Firdoch Core" for {W}
    When the game advances to Bob's precombat main phase
    Then Bob can tap "Firdoch Core" for {W}

  @answered @model-labelled @proves:grand-abolisher
  Scenario: After Alice casts Grand Abolisher, Alice can cast Prodigal Sorcerer
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Plains", 3 "Island"
    And Alice has "Grand Abolisher", "Prodigal Sorcerer" in hand
    And Bob controls "Circle of Protection: Red", "Forest"
    When Alice casts "Grand Abolisher"
    And the stack resolves
    Then Bob cannot activate "Circle of Protection: Red"
    And Alice can cast "Prodigal Sorcerer"

  @answered @model-labelled @proves:grand-abolisher
  Scenario: After Alice casts Grand Abolisher, Alice can use equip of Bonesplitter
    Given Alice controls 2 "Plains", "Bonesplitter", "Island"
    And Alice has "Grand Abolisher" in hand
    When Alice casts "Grand Abolisher"
    And the stack resolves
    Then Alice can use equip of "Bonesplitter"

  @answered @model-labelled @proves:grand-abolisher
  Scenario: After Alice casts Rod of Ruin, Bob cannot activate Prodigal Sorcerer
    Given Alice controls "Grand Abolisher", 4 "Plains"
    And Alice has "Rod of Ruin" in hand
    And Bob controls "Prodigal Sorcerer"
    When Alice casts "Rod of Ruin"
    Then Bob cannot activate "Prodigal Sorcerer"

  @answered @model-labelled @proves:grand-abolisher
  Scenario: After Alice casts Grizzly Bears, Bob can use cycling of Jund Sojourners in hand
    Given Alice controls "Grand Abolisher", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls 2 "Island", "Mountain"
    And Bob has "Jund Sojourners" in hand
    When Alice casts "Grizzly Bears"
    Then Bob can use cycling of "Jund Sojourners" in hand

  @answered @model-labelled @proves:grand-abolisher
  Scenario: Carol cannot cast Utter End
    Given the players are Alice, Bob and Carol
    And Alice controls "Grand Abolisher"
    And Carol controls 2 "Island", "Plains", "Swamp"
    And Carol has "Utter End" in hand
    Then Carol cannot cast "Utter End"
