Feature: Rukarumel, Biologist

  @answered @model-labelled @proves:rukarumel-biologist
  Scenario: After Alice casts Rukarumel, Biologist and Alice activates Rukarumel, Biologist, Bob controls no Sliver Token
    Given Alice controls "Plains", "Island", "Swamp", "Mountain", "Forest"
    And Alice has "Rukarumel, Biologist" in hand
    When Alice casts "Rukarumel, Biologist"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Ally"
    Then "Rukarumel, Biologist" is an Ally
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Rukarumel, Biologist"
    When Alice activates "Rukarumel, Biologist"
    And the stack resolves
    Then Alice controls 1 "Sliver Token"
    And Alice's "Sliver Token" is 1/1
    And Alice's "Sliver Token" is an Ally
    And Alice controls 3 tapped lands
    And "Rukarumel, Biologist" is tapped
    And Bob controls no "Sliver Token"

  @answered @model-labelled @proves:rukarumel-biologist
  Scenario: Grizzly Bears is not a Construct
    Given Alice controls "Rukarumel, Biologist"
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    When Alice answers "type" with "Construct"
    Then "Grizzly Bears" is not a Construct

  @answered @model-labelled @proves:rukarumel-biologist
  Scenario: Alice is asked type
    Given it is Bob's precombat main phase
    And Alice controls "Rukarumel, Biologist"
    Then Alice is asked "type"

  @answered @model-labelled @proves:rukarumel-biologist
  Scenario: After Alice casts Rukarumel, Biologist, Zombie Token is not an Assembly-Worker
    Given Alice controls "Plains", "Island", "Swamp", "Mountain", "Forest", "Zombie Token of Moan of the Unhallowed"
    And Alice has "Rukarumel, Biologist" in hand
    When Alice casts "Rukarumel, Biologist"
    And the stack resolves
    And Alice answers "type" with "Assembly-Worker"
    Then "Zombie Token" is not an Assembly-Worker

  @answered @model-labelled @proves:rukarumel-biologist
  Scenario: After Alice casts Rukarumel, Biologist and Bob casts Metallic Sliver, Metallic Sliver is not a Dinosaur
    Given Alice controls "Plains", "Island", "Swamp", "Mountain", "Forest"
    And Alice has "Rukarumel, Biologist" in hand
    And Bob controls "Plains"
    And Bob has "Metallic Sliver" in hand
    When Alice casts "Rukarumel, Biologist"
    And the stack resolves
    And Alice answers "type" with "Dinosaur"
    And the game advances to Bob's precombat main phase
    And Bob casts "Metallic Sliver"
    And the stack resolves
    Then "Metallic Sliver" is not a Dinosaur
