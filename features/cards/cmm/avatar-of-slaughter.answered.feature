Feature: Avatar of Slaughter

  @answered @model-labelled @proves:avatar-of-slaughter
  Scenario: Fountain of Youth does not have double strike
    Given Alice controls "Avatar of Slaughter", "Fountain of Youth"
    Then "Avatar of Slaughter" has double strike
    And "Fountain of Youth" does not have double strike

  @answered @model-labelled @proves:avatar-of-slaughter
  Scenario: Alice cannot decline to attack
    Given Alice controls "Avatar of Slaughter", "Scathe Zombies", "Air Elemental"
    Then Alice cannot decline to attack
