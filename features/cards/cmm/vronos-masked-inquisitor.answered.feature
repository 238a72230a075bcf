Feature: Vronos, Masked Inquisitor

  @answered @model-labelled @proves:vronos-masked-inquisitor
  Scenario: After Alice activates ability 2 of Vronos, Masked Inquisitor and Alice activates ability 1 of Vronos, Masked Inquisitor, Alice controls 1 Jace Beleren by Bob's beginning of combat
    Given Alice controls "Vronos, Masked Inquisitor", "Jace Beleren", "Firdoch Core"
    And Bob controls "Garruk Wildspeaker", "Obsianus Golem"
    And "Vronos, Masked Inquisitor" has 15 loyalty
    When Alice activates ability 2 of "Vronos, Masked Inquisitor"
    Then Alice is asked "target"
    When Alice answers "target" with "Obsianus Golem"
    And the game advances to Alice's precombat main phase
    Then Bob has 1 "Obsianus Golem" in hand
    And Alice can activate ability 3 of "Vronos, Masked Inquisitor"
    And Alice cannot activate ability 3 of "Vronos, Masked Inquisitor" targeting "Vronos, Masked Inquisitor"
    When Alice activates ability 3 of "Vronos, Masked Inquisitor" targeting "Firdoch Core"
    And the game advances to Alice's precombat main phase
    Then "Firdoch Core" has indestructible
    And "Firdoch Core" is 9/9
    And "Firdoch Core" is a creature
    And Alice can activate ability 1 of "Vronos, Masked Inquisitor" targeting "Jace Beleren"
    And "Firdoch Core" is not a Shapeshifter
    And Alice controls 1 "Firdoch Core"
    And "Firdoch Core" has vigilance
    And Alice cannot activate ability 1 of "Vronos, Masked Inquisitor" targeting "Vronos, Masked Inquisitor"
    And Alice cannot activate ability 1 of "Vronos, Masked Inquisitor" targeting "Firdoch Core"
    And Alice cannot activate ability 1 of "Vronos, Masked Inquisitor" targeting "Garruk Wildspeaker"
    When Alice activates ability 1 of "Vronos, Masked Inquisitor" targeting "Jace Beleren"
    And the game advances to Alice's end step
    And the stack resolves
    Then "Vronos, Masked Inquisitor" has 7 loyalty counters
    And Alice controls no "Jace Beleren"
    When the game advances to Bob's end step
    And the game advances to Bob's beginning of combat
    Then Alice controls 1 "Jace Beleren"

  @answered @model-labelled @proves:vronos-masked-inquisitor
  Scenario: After Alice activates ability 2 of Vronos, Masked Inquisitor, Alice can activate ability 1 of Vronos, Masked Inquisitor targeting Alice's Jace Beleren, Garruk Wildspeaker by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Vronos, Masked Inquisitor", "Jace Beleren", "Garruk Wildspeaker"
    And Bob controls "Air Elemental"
    And Carol controls "Jace Beleren"
    When Alice activates ability 2 of "Vronos, Masked Inquisitor"
    Then Alice is asked "target"
    When Alice answers "target" with "Air Elemental", Carol's "Jace Beleren"
    And the game advances to Alice's precombat main phase
    Then Alice can activate ability 1 of "Vronos, Masked Inquisitor" targeting Alice's "Jace Beleren", "Garruk Wildspeaker"

  @answered @model-labelled @proves:vronos-masked-inquisitor
  Scenario: After Alice activates ability 3 of Vronos, Masked Inquisitor and Alice attacks with Bonesplitter, Bob cannot block Bonesplitter with Memnite
    Given Alice controls "Vronos, Masked Inquisitor", "Bonesplitter"
    And Bob controls "Memnite"
    And "Vronos, Masked Inquisitor" has 15 loyalty
    Then Alice cannot activate ability 3 of "Vronos, Masked Inquisitor" targeting "Memnite"
    When Alice activates ability 3 of "Vronos, Masked Inquisitor" targeting "Bonesplitter"
    And Alice attacks with "Bonesplitter"
    Then Bob cannot block "Bonesplitter" with "Memnite"

  @answered @model-labelled @proves:vronos-masked-inquisitor
  Scenario: Alice cannot activate ability 2 of Vronos, Masked Inquisitor targeting Darksteel Citadel
    Given Alice controls "Vronos, Masked Inquisitor"
    And Bob controls "Darksteel Citadel"
    Then Alice cannot activate ability 2 of "Vronos, Masked Inquisitor" targeting "Darksteel Citadel"

  @answered @model-labelled @proves:vronos-masked-inquisitor
  Scenario: After Alice activates ability 1 of Vronos, Masked Inquisitor and Alice casts Time Stop, Alice controls no Garruk Wildspeaker by Bob's end step
    Given Alice controls "Vronos, Masked Inquisitor", "Garruk Wildspeaker", "Jace Beleren", 6 "Island"
    And Alice has "Time Stop" in hand
    When Alice activates ability 1 of "Vronos, Masked Inquisitor" targeting "Garruk Wildspeaker", "Jace Beleren"
    And the stack resolves
    And Alice casts "Time Stop"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls no "Garruk Wildspeaker"
