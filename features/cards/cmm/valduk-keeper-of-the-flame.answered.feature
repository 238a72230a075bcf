Feature: Valduk, Keeper of the Flame

  @answered @model-labelled @proves:valduk-keeper-of-the-flame
  Scenario: Alice controls no Elemental Token by Bob's end step
    Given Alice controls "Valduk, Keeper of the Flame", "Holy Strength", "Bonesplitter"
    And Bob controls "Craw Wurm", "Holy Strength"
    And Alice's "Holy Strength" is attached to "Valduk, Keeper of the Flame"
    And "Bonesplitter" is attached to "Valduk, Keeper of the Flame"
    And Bob's "Holy Strength" is attached to "Craw Wurm"
    Then Alice can attack with "Valduk, Keeper of the Flame", "Elemental Token"
    When the game advances to Alice's end step
    Then Alice's "Elemental Token" is 3/1
    And Alice controls 2 tokens
    And Alice's "Elemental Token" is red
    And Bob controls no "Elemental Token"
    And Alice's "Elemental Token" has trample
    When the stack resolves
    Then Alice controls no "Elemental Token"
    When the game advances to Bob's end step
    Then Alice controls no "Elemental Token"

  @answered @model-labelled @proves:valduk-keeper-of-the-flame
  Scenario: Alice controls 1 token by Alice's end step
    Given Alice controls "Valduk, Keeper of the Flame", "Bonesplitter", "Holy Strength"
    And "Holy Strength" is attached to "Valduk, Keeper of the Flame"
    When the game advances to Alice's end step
    Then Alice controls 1 token
    And Alice has priority

  @answered @model-labelled @proves:valduk-keeper-of-the-flame
  Scenario: Alice controls 1 Elemental Token by Alice's beginning of combat
    Given Alice controls "Valduk, Keeper of the Flame", "Holy Strength"
    And "Holy Strength" is attached to "Valduk, Keeper of the Flame"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice controls 1 "Elemental Token"

  @answered @model-labelled @proves:valduk-keeper-of-the-flame
  Scenario: Alice controls no Elemental Token by Alice's end step
    Given Alice controls "Valduk, Keeper of the Flame", "Bonesplitter"
    And "Bonesplitter" is attached to "Valduk, Keeper of the Flame"
    When the game advances to Bob's end step
    And the game advances to Alice's end step
    And the top of the stack resolves
    Then Alice controls no "Elemental Token"

  @answered @model-labelled @proves:valduk-keeper-of-the-flame
  Scenario: After Alice casts Time Stop, Alice controls no Elemental Token by Bob's end step
    Given Alice controls "Valduk, Keeper of the Flame", "Unholy Strength", 6 "Island"
    And Alice has "Time Stop" in hand
    And "Unholy Strength" is attached to "Valduk, Keeper of the Flame"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    And Alice casts "Time Stop"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls no "Elemental Token"

  @answered @model-labelled @proves:valduk-keeper-of-the-flame
  Scenario: Alice has 20 life by Bob's end step
    Given Alice controls "Valduk, Keeper of the Flame", "Bonesplitter", "Moonlit Wake"
    And "Bonesplitter" is attached to "Valduk, Keeper of the Flame"
    When the game advances to Bob's end step
    Then Alice has 20 life
