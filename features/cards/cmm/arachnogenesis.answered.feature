Feature: Arachnogenesis

  @answered @model-labelled @proves:arachnogenesis
  Scenario: After Alice casts Arachnogenesis and Alice attacks with Merfolk of the Pearl Trident, Bob has 19 life
    Given it is Bob's precombat main phase
    And Alice controls 3 "Forest", "Merfolk of the Pearl Trident"
    And Alice has "Arachnogenesis" in hand
    And Bob controls "Grizzly Bears", "Savannah Lions", "Hill Giant"
    When Bob attacks with "Savannah Lions", "Grizzly Bears", "Hill Giant"
    And Alice casts "Arachnogenesis"
    And the game advances to Alice's beginning of combat
    Then Alice controls 3 "Spider Token"
    And Alice's "Spider Token" is 1/2
    And Alice's "Spider Token" is green
    And Bob controls no "Spider Token"
    And Alice's "Spider Token" has reach
    And Alice has 20 life
    When Alice attacks with "Merfolk of the Pearl Trident"
    And combat ends
    Then Bob has 19 life

  @answered @model-labelled @proves:arachnogenesis
  Scenario: After Alice casts Arachnogenesis, Bob has 18 life
    Given Alice controls 3 "Forest", "Savannah Lions", "Servo Token of Servo Exhibition", "Hill Giant", "Giant Spider", "Grizzly Bears"
    And Alice has "Arachnogenesis" in hand
    When Alice attacks with "Savannah Lions", "Hill Giant", "Giant Spider", "Grizzly Bears", "Servo Token"
    And Alice casts "Arachnogenesis"
    And combat ends
    Then Alice controls no "Spider Token"
    And Bob has 18 life

  @answered @model-labelled @proves:arachnogenesis
  Scenario: After Alice casts Arachnogenesis and Alice casts Rabid Bite, Bob has 1 Savannah Lions in graveyard
    Given Alice controls 5 "Forest", "Pearled Unicorn"
    And Alice has "Arachnogenesis", "Rabid Bite" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Arachnogenesis"
    And combat ends
    And Alice casts "Rabid Bite" targeting "Pearled Unicorn" then "Savannah Lions"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in graveyard
