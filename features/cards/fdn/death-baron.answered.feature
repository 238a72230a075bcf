Feature: Death Baron

  @answered @model-labelled @proves:death-baron
  Scenario: After Alice casts Death Baron, Alice's Skeletal Crocodile has deathtouch
    Given Alice controls 3 "Swamp", "Skeletal Crocodile"
    And Alice has "Death Baron" in hand
    And Bob controls "Scathe Zombies", "Skeletal Crocodile"
    When Alice casts "Death Baron"
    And the stack resolves
    Then Alice's "Skeletal Crocodile" is 6/2
    And "Scathe Zombies" is 2/2
    And "Death Baron" is 2/2
    And Bob's "Skeletal Crocodile" is 5/1
    And "Swamp" does not have deathtouch
    And Alice's "Skeletal Crocodile" has deathtouch

  @answered @model-labelled @proves:death-baron
  Scenario: After Alice casts Death Baron, Scathe Zombies is 3/3
    Given Alice controls 3 "Swamp", "Scathe Zombies"
    And Alice has "Death Baron" in hand
    When Alice casts "Death Baron"
    And the stack resolves
    Then "Scathe Zombies" is 3/3
